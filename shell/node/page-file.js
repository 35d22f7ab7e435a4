// Where the built page is, and where it is served.
export const pageFile = new URL("../../dist/index.html", import.meta.url);
export const defaultPort = 8080;
