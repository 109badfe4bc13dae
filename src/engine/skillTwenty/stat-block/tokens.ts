import { WEAPON_CLASSES } from "../combat.ts";
import type { SkillDefinition } from "../skill-list.ts";
import { TIERS } from "../tiers.ts";
import type { Tier } from "../tiers.ts";
import { refuse } from "./errors.ts";
import { DASHES } from "./head.ts";
import { ABILITY_PATTERN } from "./words.ts";

/** One thing that a line says. `part` is the text as typed, for errors to quote. */
export type Token = { part: string } & (
  | { kind: "mark"; word: string; strong: boolean }
  | { kind: "score"; word: string; number: string }
  | { kind: "tier"; tier: Tier }
  | { kind: "skill"; label: string; number?: string; inRanks: boolean; specialty: boolean }
  | { kind: "item"; name: string; isQuoted: boolean; details: string }
  | { kind: "noOtherWeapons" }
);

const sticky = (source: string): RegExp => new RegExp(source, "iuy");

const END = String.raw`(?= ?(?:[,;)]|$))`;
// A comma is a decimal one only where the digits after it could start nothing else.
const NUMBER = String.raw`(?<number>[+\-]? ?\d+(?:\.\d+|,\d+${END})?)`;
// A number alone in a skill's last brackets is its modifier, as in "Knowledge (5)".
const BRACKETED = String.raw`\((?!\d+\)${END})(?:(?![ (][+\-] ?\d|\+\d)[^()])*\)`;
const LABEL = String.raw`(?<label>\p{L}(?:${BRACKETED}|(?<=\p{L})-(?=\p{L})| - (?!${ABILITY_PATTERN})(?=\p{L})|[^,;+\-\d])*)`;

const GAP = sticky(String.raw`(?:[ ,;•·).*_\x60|/]|(?:and|&) )*`);
const SCORE = sticky(String.raw`(?<word>${ABILITY_PATTERN})[ :=]*${NUMBER}(?: ?\([+\-]?\d+\))?`);
const MARKS = [
  sticky(String.raw`(?<sign>[+\-]) ?(?<word>\p{L}+)`),
  sticky(String.raw`(?<word>${ABILITY_PATTERN})(?<sign>[+\-])`),
];
const TIER = sticky(String.raw`(?<word>${TIERS.join("|")})(?: npc)?${END}`);
const AMOUNT = String.raw`(?:${NUMBER}(?<ranks> ?ranks?(?!\p{L}))?(?![\p{L}\d]|\.\d)(?<specialty> speciali?ty${END})?|(?=\)?(?:[,;]|$)))`;
const SKILLS = [sticky(LABEL + AMOUNT), sticky(String.raw`${NUMBER} ${LABEL}${END}`)];
const NO_OTHER_WEAPONS = sticky(String.raw`(?<none>no (?:other )?weapons?)${END}`);
// Without quotes, only what the brackets start with tells an item from a skill and its subskill.
const ITEM_DETAIL = String.raw`\d*d\d|[x×] ?\d+[,)]|stowed|(?:${WEAPON_CLASSES.join("|")})s? ?[+\-] ?\d+[,)]`;
const ITEMS = [
  sticky(String.raw`“(?<quoted>[^”]+)”(?: ?\((?<details>[^()]*)\))?`),
  sticky(String.raw`"(?<quoted>(?:[^"]|"")+)"(?: ?\((?<details>[^()]*)\))?`),
  sticky(String.raw`(?<item>\p{L}[\p{L} '’\-]*)\((?=${ITEM_DETAIL})(?<details>[^()]*)\)${END}`),
];

/** Swaps each look-alike for one plain character, so that positions still match the text as typed. */
function plain(body: string): string {
  return body
    .replace(new RegExp(`[${DASHES}]`, "gu"), "-")
    .replaceAll("＋", "+")
    .replaceAll("，", ",")
    .replace(/[[（]/g, "(")
    .replace(/[\]）]/g, ")");
}

/** A campaign's skill may be called "3D Printing" or "First Aid, Advanced", which no general pattern could find. */
function oddlyNamedSkills(list: readonly SkillDefinition[]): RegExp[] {
  const names = list
    .map(({ name }) => plain(name).trim())
    .filter((name) => /[^\p{L} ]/u.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return names.length ? [sticky(`(?<label>(?:${names.join("|")})(?: ?${BRACKETED})? ?)${AMOUNT}`)] : [];
}

function matchAt(patterns: readonly RegExp[], text: string, index: number): RegExpExecArray | undefined {
  for (const pattern of patterns) {
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (match) return match;
  }
  return undefined;
}

/** Drops the bracket that closes the whole line. */
function tidy(part: string): string {
  const text = part.replace(/[ .]+$/, "");
  return text.split(")").length > text.split("(").length ? text.replace(/ ?\)$/, "") : text;
}

function tokenOf({ groups = {} }: RegExpExecArray, part: string): Token {
  const { word = "", sign, number, label, ranks, specialty, quoted, item, details = "", none } = groups;
  if (none) return { part, kind: "noOtherWeapons" };
  if (item) return { part, kind: "item", name: item.trim(), isQuoted: false, details };
  if (quoted) {
    // The name is taken from the text as typed, with its own dashes and brackets.
    const name = part.slice(1, 1 + quoted.length).replaceAll('""', '"');
    return { part, kind: "item", name: name.trim() || refuse("unreadablePart", part), isQuoted: true, details };
  }
  if (label) {
    const amount = number?.replace(" ", "").replace(",", ".");
    return { part, kind: "skill", label, number: amount, inRanks: Boolean(ranks), specialty: Boolean(specialty) };
  }
  if (sign) return { part, kind: "mark", word, strong: sign === "+" };
  const tier = TIERS.find((candidate) => candidate === word.toLowerCase());
  return tier ? { part, kind: "tier", tier } : { part, kind: "score", word, number: number?.trim() ?? "" };
}

export function readTokens(body: string, list: readonly SkillDefinition[]): Token[] {
  const patterns = [...oddlyNamedSkills(list), SCORE, ...MARKS, TIER, NO_OTHER_WEAPONS, ...ITEMS, ...SKILLS];
  const text = plain(body);
  const skipGap = (index: number): number => index + (matchAt([GAP], text, index)?.[0].length ?? 0);
  const tokens: Token[] = [];
  for (let index = skipGap(0); index < text.length;) {
    const match = matchAt(patterns, text, index);
    if (!match) return refuse("unreadablePart", tidy(body.slice(index).split(/[,;]/)[0] ?? ""));
    const end = index + match[0].length;
    tokens.push(tokenOf(match, tidy(body.slice(index, end))));
    index = skipGap(end);
  }
  return tokens;
}
