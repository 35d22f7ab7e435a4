// Cuts Inter down to the characters that the page shows, with its tabular digits frozen in.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as harfbuzz from "harfbuzzjs";
import subsetFont from "subset-font";

const faces = {
  "regular.ttf": "400Regular/Inter_400Regular.ttf",
  "semibold.ttf": "600SemiBold/Inter_600SemiBold.ttf",
};

/** Latin with its European accents, Greek, scripts, fractions and arrows, as first and last characters. */
const ranges = [" ~", "\u00a0ſ", "Șț", "ΑΩ", "αω", "⁰₎", "ₐₜ", "⅓⅞", "←↙"];
const symbols = "\u2009\u202f–—‘’“”•…′‹›€ᵏᵢ⇒∂∅∆∏∑−√∞≈≠≤≥▲▶▼◀●○✓✗";

const characters = [...symbols, ...ranges.flatMap((range) => between(range.charCodeAt(0), range.charCodeAt(1)))].sort();

/**
 * @param {number} first
 * @param {number} last
 */
function between(first, last) {
  return Array.from({ length: last - first + 1 }, (_, i) => String.fromCharCode(first + i));
}

/**
 * @param {harfbuzz.Font} font
 * @param {string} character
 */
function glyphFor(font, character) {
  if (!/\d/.test(character)) {
    return font.nominalGlyph(character.charCodeAt(0)) ?? 0;
  }
  const buffer = new harfbuzz.Buffer();
  buffer.addText(character);
  buffer.guessSegmentProperties();
  harfbuzz.shape(font, buffer, [new harfbuzz.Feature("tnum")]);
  return buffer.getGlyphInfos()[0]?.codepoint ?? 0;
}

/**
 * ImGui applies no font features, so the character map itself must lead to the tabular digits. This appends an
 * OpenType format 12 map and points the table directory at it; the subsetter then writes a tidy font.
 * @param {Buffer} file
 */
function withTabularDigits(file) {
  const font = new harfbuzz.Font(new harfbuzz.Face(new harfbuzz.Blob(file)));
  const groups = characters.flatMap((character) => {
    const glyph = glyphFor(font, character);
    return glyph ? [character.charCodeAt(0), character.charCodeAt(0), glyph] : [];
  });
  const oneWindowsUnicodeTable = [1, (3 << 16) | 10, 12];
  const words = [...oneWindowsUnicodeTable, 12 << 16, 16 + 4 * groups.length, 0, groups.length / 3, ...groups];
  const map = Buffer.from(Uint32Array.from(words).buffer).swap32();
  const patched = Buffer.concat([file, map]);
  const entry = patched.indexOf("cmap");
  patched.writeUInt32BE(file.length, entry + 8);
  patched.writeUInt32BE(map.length, entry + 12);
  return patched;
}

/**
 * Writes regular.ttf and semibold.ttf.
 * @param {string} directory
 */
export async function writeFonts(directory) {
  await mkdir(directory, { recursive: true });
  for (const [name, source] of Object.entries(faces)) {
    const file = await readFile(createRequire(import.meta.url).resolve(`@expo-google-fonts/inter/${source}`));
    const subset = await subsetFont(withTabularDigits(file), characters.join(""), {
      targetFormat: "sfnt",
      keepFeatures: [],
      noHinting: true,
      dropTables: ["GSUB", "GPOS", "GDEF", "STAT"],
    });
    await writeFile(join(directory, name), subset);
  }
}
