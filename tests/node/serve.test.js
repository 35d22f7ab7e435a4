import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { cli, refusal, root, startServer } from "./support.js";

const serve = (t, ...args) => startServer(t, process.execPath, [cli, "serve", "--port", "0", ...args]);

test("serve listens on loopback, and serves the page and nothing else", async (t) => {
  const address = await serve(t);
  assert.equal(address.hostname, "127.0.0.1");
  for (const path of ["/", "/index.html", "/?from=course"]) {
    const response = await fetch(new URL(path, address));
    assert.match(response.headers.get("content-type"), /^text\/html/);
    assert.equal(await response.text(), readFileSync(join(root, "dist/index.html"), "utf8"));
  }
  for (const path of ["/engine.wasm", "/engine.js", "/index.html/x", "/..%2fpackage.json"]) {
    assert.equal((await fetch(new URL(path, address))).status, 404, path);
  }
});

test("an empty host, as from an unset shell variable, means loopback", async (t) => {
  assert.equal((await serve(t, "--host=")).hostname, "127.0.0.1");
});

test("serve says what to do when the port is taken", async (t) => {
  const { port } = await serve(t);
  assert.match(refusal(`serve --port ${port}`), /is taken.*--port/);
});

test("a port must be a number in range", () => {
  for (const port of ["eighty", "65536", "-1"]) {
    assert.match(refusal(`serve --port ${port}`), /port must be a whole number/);
  }
});
