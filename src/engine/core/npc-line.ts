import type { Json } from "./changes.ts";
import { parseDamage } from "./formula.ts";
import { RuleError } from "./problems.ts";
import { quoteOf } from "./quoting.ts";
import { INVISIBLE, oneLine } from "./spelling.ts";

export const LINE_LIMITS = { length: 100_000, lines: 200, entries: 500 } as const;

/** `Knife`, `Dodge 3`, `Bite 1d6 [natural]` or `tactics: "Runs away"`. */
export interface LineEntry {
  words: string;
  value?: Json;
  /** The words and the number together, since a name may end in one. */
  whole?: string;
  details: LineEntry[];
}

export interface EntryLine {
  name: string;
  entries: LineEntry[];
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const NAME = new RegExp(String.raw`^\s*(${QUOTED}|[^="]*?)\s*=(.*)$`, "su");
const LABELLED = new RegExp(String.raw`^(${QUOTED}|[^:"[]+):(.*)$`, "su");
const DETAILED = new RegExp(String.raw`^((?:${QUOTED}|[^"[])*)\[(.*)\]$`, "su");
const FIGURE = /\s(?=[+-]?\d|d\d)/giu;
const NUMBER = /^[+-]?\d+(\.\d+)?$/;
const PLAIN = /^\p{L}[\p{L}\p{M}\p{N}'’.()/&_ -]*$/u;
const SWITCHES = new Map([
  ["yes", true],
  ["true", true],
  ["no", false],
  ["false", false],
]);

function refuse(code: "lineUnclosed" | "lineValue" | "lineNoName" | "lineTooLong", text = ""): never {
  throw new RuleError(code, { text: quoteOf(text), ...LINE_LIMITS }, `The line cannot be read at "${quoteOf(text)}".`);
}

/** Splits at the commas, semicolons and tabs that are outside quotes and brackets. */
function pieces(text: string): string[] {
  const found = [""];
  let depth = 0;
  for (const [token] of text.matchAll(new RegExp(`${QUOTED}|.`, "gsu"))) {
    depth += Number("[{(".includes(token)) - Number("]})".includes(token));
    if (token === '"' || depth < 0) refuse("lineUnclosed", `${found.at(-1) ?? ""}${token}`.trim());
    found.push(!depth && ",;\t".includes(token) ? "" : (found.pop() ?? "") + token);
  }
  if (depth) refuse("lineUnclosed", found.at(-1)?.trim());
  if (found.length > LINE_LIMITS.entries) refuse("lineTooLong");
  return found.map((piece) => piece.trim()).filter(Boolean);
}

function valueOf(text: string): Json {
  if (NUMBER.test(text)) return Number(text);
  if (text !== "null" && !/^["[{]/.test(text)) return SWITCHES.get(text.toLowerCase()) ?? text;
  try {
    return JSON.parse(text) as Json;
  } catch {
    return refuse("lineValue", text);
  }
}

function wordsOf(text: string): string {
  const unquoted = text.trim().startsWith('"') ? valueOf(text.trim()) : oneLine(text);
  return typeof unquoted === "string" ? unquoted : text;
}

function isFigure(text: string): boolean {
  try {
    return NUMBER.test(text) || !!parseDamage(text);
  } catch {
    return false;
  }
}

function headOf(text: string): Omit<LineEntry, "details"> {
  const nameEnds = new RegExp(`^${QUOTED}`, "su").exec(text)?.[0].length ?? 0;
  const plain = text.replace(/[−–]/g, "-");
  const start = [...plain.matchAll(FIGURE)].find(
    ({ index }) => index >= nameEnds && isFigure(plain.slice(index + 1)),
  )?.index;
  if (start === undefined) return { words: wordsOf(text) };
  const whole = nameEnds ? undefined : oneLine(text);
  return { words: wordsOf(text.slice(0, start)), value: valueOf(plain.slice(start + 1)), whole };
}

function entryOf(text: string, mayHaveDetails: boolean): LineEntry {
  const [, words, value = ""] = LABELLED.exec(text) ?? [];
  if (words) return { words: wordsOf(words), value: valueOf(value.trim()), details: [] };
  const [, head = text, details = ""] = (mayHaveDetails && DETAILED.exec(text)) || [];
  return { ...headOf(head.trim()), details: pieces(details).map((each) => entryOf(each, false)) };
}

export function isEntryLine(text: string): boolean {
  return text.length > LINE_LIMITS.length || NAME.test(text);
}

/** Reads `Name = entry, entry, …`. What the entries mean is up to the ruleset. */
export function parseEntryLine(given: string): EntryLine {
  if (given.length > LINE_LIMITS.length) refuse("lineTooLong");
  // A word processor curls every quote, so a line with straight ones means its curly ones as text.
  const text = given.includes('"') ? given : given.replace(/[“”„]/g, '"').replace(INVISIBLE, "");
  const [, name = "", rest = ""] = NAME.exec(text) ?? [];
  if (!name) refuse("lineNoName", text.trim());
  return { name: wordsOf(name), entries: pieces(rest).map((piece) => entryOf(piece, true)) };
}

function quotedIfNeeded(words: string): string {
  const isPlain = PLAIN.test(words) && oneLine(words) === words && headOf(words).value === undefined;
  return isPlain && /^[^()]*(\([^()]*\))?$/.test(words) ? words : JSON.stringify(words);
}

function formatEntry({ words, value, details }: LineEntry): string {
  const head = quotedIfNeeded(words);
  const tail = details.length ? ` [${details.map(formatEntry).join(", ")}]` : "";
  if (value === undefined || value === true) return head + tail;
  if (hasShortForm(value)) return `${head} ${String(value)}${tail}`;
  const isWord = typeof value === "string" && quotedIfNeeded(value) === value && valueOf(value) === value;
  return `${head}: ${value === false ? "no" : isWord ? value : JSON.stringify(value)}`;
}

/** Whether it can follow a name with only a space between. */
export function hasShortForm(value: Json): value is string | number {
  if (typeof value === "number") return NUMBER.test(String(value));
  return typeof value === "string" && headOf(`x ${value}`).value === value && headOf(`x ${value}`).words === "x";
}

export function formatEntryLine({ name, entries }: EntryLine): string {
  return `${quotedIfNeeded(name)} = ${entries.map(formatEntry).join(", ")}`.trim();
}
