import fs from "node:fs";
import path from "node:path";
import type { Files } from "../files.ts";

/** The heading faces that `styles/_looks.scss` names, each in the one weight that it uses. */
const WEIGHTS = { orbitron: 700, "alfa-slab-one": 400, cinzel: 700, "special-elite": 400, "chakra-petch": 700 };

/** Each font's files and its licence. Orbitron has no more than the basic letters. */
export function fontFiles(root: string): Files {
  const files: Files = new Map();
  for (const [font, weight] of Object.entries(WEIGHTS)) {
    const read = (file: string) => fs.readFileSync(path.join(root, "node_modules/@fontsource", font, file));
    files.set(`${font}/LICENSE.txt`, read("LICENSE"));
    for (const letters of font === "orbitron" ? ["latin"] : ["latin", "latin-ext"])
      files.set(`${font}/${letters}.woff2`, read(`files/${font}-${letters}-${weight}-normal.woff2`));
  }
  return files;
}
