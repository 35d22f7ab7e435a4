import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { explained } from "../files.js";
import { InputError } from "../input-error.js";
import { defaultPort, pageFile } from "../page-file.js";

/** The folder that holds the page holds the engine too, which is not for serving. */
function pageServer() {
  const sendFile = sirv(fileURLToPath(new URL(".", pageFile)), { dev: true, etag: true });
  return createServer((request, response) => {
    if (/^\/(index\.html)?(\?|$)/.test(request.url ?? "")) {
      sendFile(request, response);
    } else {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found. The page is at /.\n");
    }
  });
}

/** @type {import("../commands.js").Command} */
export default {
  summary: "Serve the page, to this machine only unless told otherwise.",
  flags: {
    port: { value: "N", help: `The port to listen on; 0 takes any free one. Default: ${defaultPort}.` },
    host: { value: "ADDRESS", help: "The address to listen on; 0.0.0.0 lets other machines in. Default: 127.0.0.1." },
  },
  async run({ flags: { port = String(defaultPort), host } }) {
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new InputError(`port must be a whole number from 0 to 65535, not "${port}"`);
    }
    // To Node, an empty host means every address.
    host ||= "127.0.0.1";
    const server = pageServer();
    try {
      await once(server.listen(Number(port), host), "listening");
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code === "EADDRINUSE") {
        throw new InputError(
          `port ${port} is taken. Stop what is using it, or give another with --port (0 finds one).`,
        );
      }
      throw explained(`listen on ${host}, port ${port}`, error);
    }
    const address = /** @type {import("node:net").AddressInfo} */ (server.address());
    console.log(`Bellman Lab is at http://${isIPv6(host) ? `[${host}]` : host}:${address.port}/ (Ctrl+C stops it)`);
  },
};
