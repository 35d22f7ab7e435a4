// The services behind the Share card: the page's address with a fragment, and the page itself as one file.
import { withStart, writeFragment } from "./fragment.js";
import { download, services } from "./services.js";

/** A page on file:// cannot fetch itself, so its markup is kept from before anything has changed it. */
const markup = `<!doctype html>\n${document.documentElement.outerHTML}`;

/** Mail, chat and course systems cut or refuse much longer links. */
const longestSharedFragment = 30_000;

const entriesOf = (/** @type {import("./program.js").Fields} */ request) => {
  const entries = request.texts();
  delete entries.service;
  delete entries.ticket;
  return entries;
};

export function offerSharing() {
  services.address = async (request, answer) => {
    const fragment = await writeFragment(entriesOf(request));
    answer({ address: fragment.length > longestSharedFragment ? "" : new URL(`#${fragment}`, location.href).href });
  };
  services["save-page"] = async (request) => {
    const copy = withStart(markup, await writeFragment(entriesOf(request)));
    download("bellman-lab.html", new Blob([copy], { type: "text/html" }));
  };
}
