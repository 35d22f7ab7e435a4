// npm run build -- [--quick] [page|node]
import { readArguments } from "./arguments.mjs";
import { buildParts, parts } from "./assemble.mjs";
import { main } from "./process.mjs";

await main(async () => {
  const { wanted, quick } = readArguments(parts);
  await buildParts(wanted, { quick });
});
