// npm run format -- [FILE|FOLDER...]
import { main } from "./process.mjs";
import { chosenFiles, formatFiles } from "./style.mjs";

await main(async () => {
  process.exitCode = (await formatFiles(chosenFiles(), "write")) ? 0 : 1;
});
