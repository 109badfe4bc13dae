import { createRequire } from "node:module";
import { closest } from "fastest-levenshtein";
import { InputError } from "../errors.ts";
import type { Files } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";
import type { Ruleset } from "./pack.ts";

interface IconSet {
  icons: Record<string, { body: string }>;
}

const ICON_FOLDER = `systems/${SYSTEM_ID}/icons/`;
const NEUTRAL_TILE = "#3d4350";
const GLYPH = "#f7f4ec";
const GLYPHS = new Map(
  Object.entries((createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet).icons),
);

/** An icon's shapes, 512 wide, in `currentColor`. */
export function glyphNamed(name: string): string {
  const glyph = GLYPHS.get(name);
  if (!glyph) throw new InputError(`no icon is named "${name}" (nearest: "${closest(name, [...GLYPHS.keys()])}")`);
  return glyph.body;
}

/** A light glyph on its own dark tile reads on either theme. The canvas needs the width and height. */
function tile(glyph: string, colour: string): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">`,
    `<rect width="512" height="512" rx="72" fill="${colour}"/>`,
    `<g transform="translate(56 56) scale(.78125)">${glyph.replaceAll("currentColor", GLYPH)}</g>`,
    `</svg>`,
  ].join("");
}

/** The icons that the system ships: only those that something names. */
export class Icons {
  readonly files: Files = new Map();

  /** Draws an icon, in a ruleset's colour if one is given, and returns its path in Foundry. */
  add(name: string, ruleset?: Ruleset): string {
    const file = ruleset ? `${ruleset.id}/${name}.svg` : `${name}.svg`;
    this.files.set(file, tile(glyphNamed(name), ruleset?.colour ?? NEUTRAL_TILE));
    return ICON_FOLDER + file;
  }

  has(path: string): boolean {
    return path.startsWith(ICON_FOLDER) && this.files.has(path.slice(ICON_FOLDER.length));
  }
}
