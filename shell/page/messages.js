// Lets the page around a frame use window.bellman's verbs, and hear of changes, through postMessage.
import { readSummary } from "./api.js";

/**
 * @param {ReturnType<typeof import("./api.js").createApi>} bellman
 * @param {Promise<import("./api.js").Parts>} starting
 */
export function answerParent(bellman, starting) {
  /** Where changes go. Nothing about the user's work is posted until the parent has spoken. */
  let listener = "";
  let told = "";

  /** @type {Record<string, (argument: any) => Promise<void>>} */
  const actions = { set: bellman.set, open: bellman.open, send: bellman.send, state: () => bellman.ready };
  const verbs = new Map(Object.entries(actions));

  addEventListener("message", async ({ source, origin, data }) => {
    if (source !== parent || typeof data?.bellman !== "string") {
      return;
    }
    // A parent that is a file, or is sandboxed, has no origin to name.
    listener = origin === "null" || origin.startsWith("file:") ? "*" : origin;
    const reply = { bellman: "reply", id: data.id };
    try {
      const verb = verbs.get(data.bellman);
      if (!verb) {
        throw new Error(`There is no verb "${data.bellman}": try set, open, send or state.`);
      }
      await verb(data.argument);
      parent.postMessage({ ...reply, state: bellman.state() }, listener);
    } catch (error) {
      parent.postMessage({ ...reply, error: /** @type {Error} */ (error).message }, listener);
    }
  });

  starting.then(({ program, loop }) => {
    loop.events.addEventListener("work", () => {
      const summary = listener && program.call("summary").text("summary");
      if (summary !== told) {
        told = summary;
        parent.postMessage({ bellman: "change", state: readSummary(summary) }, listener);
      }
    });
    parent.postMessage({ bellman: "ready" }, "*");
  });
}
