import type { Column } from "../core/columns.ts";
import { formatDamage, parseDamage } from "../core/formula.ts";
import { keyFromName } from "../core/keys.ts";
import { NUMBER_RANGE } from "../core/problems.ts";
import { INVISIBLE, oneLine, probablyMeant, stem } from "../core/spelling.ts";
import type { Value } from "./entries.ts";
import { isRange, readPrice, readRange, readWeight, writeRange } from "./figures.ts";
import { LIMITS, listError } from "./problems.ts";

const TICK = /^[x×✓✔☑✅]\ufe0f?$/iu;
const YES = /^(?:yes|y|true|t|on|1|1[.,]0+)$/i;
const NO = /^(?:no|n|false|f|off|0|0[.,]0+|[-−–—☐])$/i;
const PLACEHOLDER = /^(?:[-−–—]+|#?n\/?a|null|none)$/i;
const BRACKETS = /(?<=\d)\s*[([].*[)\]]$/s;
/** `1d6/2` and `2d6 x2` are arithmetic, which is refused and not passed over. */
const DAMAGE_REMARK = /(?<=\d)(?:\s*[([].*[)\]]|\s*\/(?![^/]*d\d)[\s\d.]*\p{L}[^/]*| \p{L}{2}[\p{L} ]*)$/isu;
const LIST_ITEM = /"([^"]*(?:""[^"]*)*)"(?=[,;|\n]|$)|[^,;|\s][^,;|\n]*/g;

/** How a cell starts that a spreadsheet would run. Apostrophes count, so that text which has one keeps it. */
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** The cell without its padding, or the apostrophe that kept a spreadsheet from running it. */
export function cellText(cell = ""): string {
  const text = cell.replaceAll("\u200b", "").trim();
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

export function isTick(text: string): boolean {
  return TICK.test(text);
}

/** Three digits after a point or a comma are not accepted, since 1.000 is a thousand in much of the world. */
function wholeNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").replace(INVISIBLE, "");
  const [, sign, digits] = /^([+−\p{Pd}]?)\s?(\d+(?:[.,]\d\d?)?(?:e[+-]\d+)?)$/iu.exec(plain) ?? [];
  const size = Number(digits?.replace(",", "."));
  if (!Number.isInteger(size)) return undefined;
  return sign && sign !== "+" ? 0 - size : size;
}

function spelling(text: string): string | number {
  return wholeNumber(text) ?? stem(text);
}

type Choices = Pick<Extract<Column, { kind: "choice" }>, "name" | "choices" | "synonyms">;

function findChoice(text: string, { choices, synonyms = {} }: Choices): string | undefined {
  const typed = spelling(text);
  const synonym = () => Object.entries(synonyms).find(([word]) => spelling(word) === typed)?.[1];
  return choices.find((choice) => spelling(choice) === typed) ?? synonym();
}

function readChoice(text: string, column: Choices): string {
  const choice = findChoice(text, column);
  if (choice !== undefined) return choice;
  const { name, choices, synonyms = {} } = column;
  const meant = probablyMeant(text, [...choices, ...Object.keys(synonyms)]);
  throw listError("badChoice", { column: name, value: text, choices: choices.join(", ") }, meant);
}

function readList(text: string, name: string, choices?: readonly string[]): string[] {
  const items = [...text.matchAll(LIST_ITEM)].map(([item, quoted]) => oneLine(quoted?.replaceAll('""', '"') ?? item));
  if (!choices) return [...new Set(items.filter(Boolean))];
  const words = items.flatMap((item) => (findChoice(item, { name, choices }) ? [item] : item.split(" ")));
  return [...new Set([...new Set(words)].map((word) => readChoice(word, { name, choices })))];
}

export function readKey(text: string, column: string): string {
  const key = text.length > LIMITS.name ? "" : keyFromName(text);
  if (!key) throw listError("badName", { column, value: text, limit: LIMITS.name });
  return /^[^\s\p{Lu}][^\s:]*:[^\s:]+$/u.test(text) ? text.split(":").map(keyFromName).filter(Boolean).join(":") : key;
}

function readDamage(text: string, column: string): string {
  try {
    return formatDamage(parseDamage(text));
  } catch {
    throw listError("badDamageCell", { column, value: text });
  }
}

/** Parts a figure from what tables put after it: `2D6+1 (9mm)`, `2d6/9mm`, `1d8 slashing` or `3 (torso)`. */
export function splitRemark(text: string, { kind }: Column): [figure: string, remark: string] {
  const start = kind === "damage" ? DAMAGE_REMARK : kind === "integer" ? BRACKETS : undefined;
  const at = start ? text.search(start) : -1;
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at).trim()];
}

/** A dash or "n/a" in place of a value is as good as a blank, unless the column gives it a meaning. */
export function isBlank(text: string, column: Column): boolean {
  if (!text) return true;
  if (column.kind === "text" || column.field === "key" || !PLACEHOLDER.test(text)) return false;
  if (column.kind === "choice") return findChoice(text, column) === undefined;
  return column.kind !== "boolean" || !NO.test(text);
}

/** The value of a cell that is not blank. Throws a `RuleError` that names the column and quotes the cell. */
export function readCell(text: string, column: Column): Value {
  const details = { column: column.name, value: text };
  switch (column.kind) {
    case "text":
      return column.field === "name" ? oneLine(text) : text;
    case "key":
      return readKey(text, column.name);
    case "damage":
      return readDamage(text, column.name);
    case "choice":
      return readChoice(text, column);
    case "money":
      return readPrice(text, column.name, column.coins);
    case "weight":
      return readWeight(text, column.name);
    case "range":
      return readRange(text, column.name);
    case "list":
      return readList(text, column.name, column.choices);
    case "boolean":
      if (NO.test(text)) return false;
      if (YES.test(text) || isTick(text)) return true;
      throw listError("badBoolean", details);
    case "integer": {
      const { min, max } = column.range ?? NUMBER_RANGE;
      const number = wholeNumber(text);
      if (number !== undefined && number >= min && number <= max) return number;
      throw listError("badInteger", { ...details, min, max });
    }
  }
}

function writeItem(item: unknown): string {
  const text = oneLine(String(item));
  return /[,;|"]/.test(text) || PLACEHOLDER.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A stored value as a cell. Numbers stay numbers, so that −2 is not taken for a formula. */
export function writeCell(value: unknown): string | number {
  if (typeof value === "number") return value;
  if (isRange(value)) return writeRange(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "string") return value.replace(/\r\n?/g, "\n").replaceAll("\u200b", "").trim();
  return Array.isArray(value) || value instanceof Set ? Array.from<unknown>(value).map(writeItem).join(", ") : "";
}
