import { refuse } from "./errors.ts";
import { ABILITY_PATTERN } from "./words.ts";

export const DASHES = String.raw`\-\u2010-\u2015−－`;
const SIGN = `[+＋${DASHES}]`;

/** Bullets, numbering, Markdown and "Example:" that come along when a line is copied. */
const LEAD_IN = new RegExp(
  String.raw`^(?:[•·◦▪>|*_\x60]+ ?|(?:[#+${DASHES}]+|\d+[.)]) (?!${ABILITY_PATTERN})|example ?\d* ?: ?)+`,
  "iu",
);
const QUOTED = String.raw`"((?:[^"]|"")*)"`;
const QUOTED_HEAD = new RegExp(String.raw`^${QUOTED}(?:, ${QUOTED})? ?[(:](.*)$`, "u");
const SCORE_OR_SIGN = String.raw`(?:[ :=]*\d|${SIGN}(?![\p{L}\p{N}]))`;
const ABILITY_STAT = String.raw`(?<![\p{L}\p{N}])(?:${SIGN} ?${ABILITY_PATTERN}(?!${SCORE_OR_SIGN})|${ABILITY_PATTERN}${SCORE_OR_SIGN})`;
const FIRST_STAT = new RegExp(String.raw`(${ABILITY_STAT})|[+＋] ?\d`, "iu");

export interface Head {
  name: string;
  tagline: string;
  /** The abilities and skills, not yet read. */
  body: string;
}

/** True when an ability comes after something that could be a name. */
export function startsNpc(line: string): boolean {
  return line.search(new RegExp(ABILITY_STAT, "iu")) > 0;
}

/** Where the bracket opens that is still open at the end of `text`. */
function openBracket(text: string): number | undefined {
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]（）]/g)) {
    if ("([（".includes(bracket)) open.push(index);
    else open.pop();
  }
  return open[0];
}

function bodyStart(line: string): number | undefined {
  const stat = FIRST_STAT.exec(line);
  const before = line.slice(0, stat?.index);
  const bracket = stat ? openBracket(before) : before.search(/[([（]/);
  if (bracket !== undefined && bracket >= 0) return bracket;
  if (before.includes(":")) return before.indexOf(":");
  return stat?.[1] ? stat.index : undefined;
}

function trimmed(text: string): string {
  return text.replace(new RegExp(String.raw`^[ ,]+|[ ,;:=|/*_\x60${DASHES}]+$`, "gu"), "");
}

/** Parts the name and tagline from the rest. A name in double quotes is taken exactly as it stands. */
export function readHead(typed: string): Head {
  const line = typed.replace(LEAD_IN, "");
  const quoted = QUOTED_HEAD.exec(line);
  if (quoted) {
    const [, name = "", tagline = "", body = ""] = quoted;
    if (!name.trim()) refuse("noName", typed);
    return { name: name.replaceAll('""', '"'), tagline: tagline.replaceAll('""', '"'), body };
  }

  const unquoted = line.replace(/^["“]([^"“”]*)["”]\.?$/, "$1");
  const start = bodyStart(unquoted) ?? refuse("noStats", typed);
  const [name = "", ...tagline] = unquoted.slice(0, start).split(",");
  if (!trimmed(name)) refuse("noName", typed);
  const body = unquoted.slice(start).replace(/^[([（:]/, "");
  return { name: trimmed(name), tagline: trimmed(tagline.join(",")), body };
}
