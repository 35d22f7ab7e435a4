// The fenced blocks of the README and the manual. After a block's language, its first line may say:
//   file=NAME       save the block under this name, for later examples on the same page
//   output          what the example before it prints; … stands for any text
//   tested-by=PATH  the example needs more than a shell, and that file runs it
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "../../shell/tools/files.mjs";
import { root } from "./support.js";

export const documents = ["README.md", "docs"].flatMap(filesUnder).filter((file) => file.endsWith(".md"));

/** Each block as { language, code, line, file?, output?, testedBy? }. */
export function examplesIn(document) {
  const text = readFileSync(join(root, document), "utf8");
  const examples = [];
  for (const { 2: info, 3: code, index } of text.matchAll(/^( *)```(.*)\n([^]*?)^\1```$/gm)) {
    const [language, ...marks] = info.split(" ");
    const valueOf = (name) => marks.find((mark) => mark.startsWith(`${name}=`))?.slice(name.length + 1);
    if (marks.includes("output")) {
      examples.at(-1).output = code;
    } else {
      const line = text.slice(0, index).split("\n").length;
      examples.push({ language, code, line, file: valueOf("file"), testedBy: valueOf("tested-by") });
    }
  }
  return examples;
}

/** Matches what an `output` block stands for. */
export function outputPattern(output) {
  const pieces = output.trim().split("…");
  return new RegExp(`^\\s*${pieces.map((piece) => piece.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("[^]*")}\\s*$`);
}
