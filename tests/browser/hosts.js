// Web servers for the tests, on loopback.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { pageFile } from "./user.js";

/** Serves the built page at any path that ends in bellman-lab.html, and `html` at every other. Returns its origin. */
export async function host(t, html = "") {
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(request.url.endsWith("/bellman-lab.html") ? readFileSync(pageFile) : html);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}
