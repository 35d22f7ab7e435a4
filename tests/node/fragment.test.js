// A link's keys to and from a fragment.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { maxTextBytes, readFragment, writeFragment } from "../../shell/page/fragment.js";

test("a built-in world's fragment reads as it was typed", async () => {
  const entries = { at: "3:2", gamma: "1/3", rewards: "-1,-100,-1", world: "cliffwalking" };
  assert.equal(await writeFragment(entries), "world=cliffwalking&gamma=1/3&at=3:2&rewards=-1,-100,-1");
});

test("any text comes back the same", async () => {
  const entries = { text: 'état,"<b>"\r\n=SUM(A1) & #%2F+ 🧊', policy: "←↓ ".repeat(500), start: "a&b=c+d %2C" };
  assert.deepEqual(await readFragment(`#${await writeFragment(entries)}`), entries);
});

test("packed text that is cut anywhere is refused", async () => {
  const whole = await writeFragment({ text: "SFFF\nFHFH\nFFFH\nHFFG" });
  for (let length = "text.z".length; length < whole.length; length++) {
    await assert.rejects(readFragment(whole.slice(0, length)), /damaged or was cut short/, `cut to ${length}`);
  }
});

test("the limit on text holds after unpacking", async () => {
  const packed = deflateSync(Buffer.alloc(maxTextBytes + 1, "F"), { level: 1 }).toString("base64url");
  await assert.rejects(readFragment(`text.z=${packed}`), /limit of 256 MB/);
});
