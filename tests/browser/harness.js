// Drives the built page as a user would: controls are found through the mirror, and then a real mouse is used.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { launch, openPage } from "./user.js";

export { pageFile, pageUrl } from "./user.js";

let launching;
const users = [];

/**
 * Opens the page for one test, in the file's one browser. The test fails if the page logs an error.
 * Options: url, width, height, ratio, dark, touch, wait (false for a page that is not ours), and Playwright's own.
 */
export async function visit(fragment = "", options = {}) {
  const user = await openPage(await (launching ??= launch()), fragment, options);
  users.push(user);
  return user;
}

afterEach(async () => {
  const done = users.splice(0);
  await Promise.all(done.map((user) => user.page.context().close()));
  assert.deepEqual(
    done.flatMap((user) => user.errors),
    [],
  );
});

after(async () => (await launching)?.close());

export function assertClose(actual, expected, tolerance = 1e-6) {
  const [ours, theirs] = [[actual].flat(), [expected].flat()];
  assert.equal(ours.length, theirs.length);
  ours.forEach((value, index) =>
    assert.ok(Math.abs(value - theirs[index]) <= tolerance, `[${index}] is ${value}, not ${theirs[index]}`),
  );
}
