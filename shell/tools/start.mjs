// npm start -- [--port N] [--host ADDRESS]
import { buildParts, parts } from "./assemble.mjs";
import { main } from "./process.mjs";

await main(async () => {
  await buildParts(parts);
  const { runCommand } = await import("../node/commands.js");
  await runCommand(["serve", ...process.argv.slice(2)]);
});
