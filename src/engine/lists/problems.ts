import { type Details, RuleError } from "../core/problems.ts";
import { filledIn, quoteOf } from "../core/quoting.ts";
import type { Problem } from "./entries.ts";

export const LIMITS = { rows: 5000, bytes: 2 * 1024 * 1024, columns: 200, name: 200 } as const;

const MESSAGES = {
  listTooLarge: "The list is larger than {megabytes} MB.",
  tooManyRows: "The list has more than {limit} rows.",
  tooManyColumns: "The list has more than {limit} columns.",
  notUtf8: "The text is not UTF-8. Save the list as CSV UTF-8.",
  emptyList: "The list has no entries.",
  noHeadings: "No row of headings was found. The columns are: {columns}.",
  missingColumn: 'The column "{column}" is missing.',
  repeatedColumn: 'Both "{first}" and "{value}" could be the column "{column}". Remove one.',
  ignoredColumn: 'The column "{value}" is not used.',
  unnamedColumn: "Column {number} has no heading and is not used.",
  totalRow: 'The last row, "{value}", looks like a sum and is left out. Give it a key if it is an entry.',
  brokenQuote: "A quotation mark is out of place or never closed, so the list cannot be read from here on.",
  tooManyCells: '"{value}" is beyond the last column. Put quotation marks round a cell that holds "{separator}".',
  otherSeparator: '"{value}" is all in one cell. Separate its cells as the headings are separated.',
  blankCell: "{column} is blank.",
  badName: '{column} "{value}" needs a letter or a digit, and at most {limit} characters.',
  badInteger: '{column} "{value}" is not a whole number from {min} to {max}, written without separators.',
  badWeight: '{column} "{value}" is not a number, written without separators.',
  badPrice: '{column} "{value}" is not a whole amount of the currency, written without separators.',
  badRange: '{column} "{value}" is not a reach like 2 m, or a range like 30/120 ft.',
  badBoolean: '{column} "{value}" is neither yes nor no.',
  badChoice: '{column} "{value}" is not one of {choices}.',
  badDamageCell: '{column} "{value}" is not dice and whole numbers added up, like 2d6 + 1, or is too large.',
  ignoredRemark: '{column} is read as "{value}". "{other}" is not used.',
  twoSubskills: '{column} names the subskill "{value}", but the row also gives "{other}".',
  unknownKey: '{column} "{value}" is not in the campaign.',
  repeatedEntry: '"{value}" is already on row {first}.',
} as const;

export type ProblemCode = keyof typeof MESSAGES;

/** A `suggestion` is what was probably meant. */
export function listError(code: ProblemCode, given: Details = {}, suggestion?: string): RuleError {
  const details: Record<string, string | number> = { ...given, ...(suggestion ? { suggestion } : {}) };
  for (const quoted of ["value", "first", "other"]) {
    const value = details[quoted];
    if (typeof value === "string") details[quoted] = quoteOf(value);
  }
  const message = filledIn(MESSAGES[code], details);
  return new RuleError(code, details, suggestion ? `${message} You probably meant "${suggestion}".` : message);
}

/** Anything but a `RuleError` is a fault of ours, and is thrown on. */
export function problemOf(error: unknown, row?: number): Problem {
  if (!(error instanceof RuleError)) throw error;
  const { code, details, message } = error;
  return row === undefined ? { code, details, message } : { row, code, details, message: `Row ${row}: ${message}` };
}
