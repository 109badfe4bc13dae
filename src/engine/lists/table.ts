import Papa from "papaparse";
import type { Column } from "../core/columns.ts";
import { headingIndex } from "./headings.ts";
import { LIMITS, listError } from "./problems.ts";
import { withCsvQuotes } from "./quotes.ts";

const SEPARATORS = [",", "\t", ";", "|"] as const;
const ROWS_SEARCHED_FOR_HEADINGS = 50;

export interface Line {
  row: number;
  cells: string[];
  brokenQuote: boolean;
}

export interface Table {
  separator: string;
  headings: Line;
  lines: Line[];
}

function requireSize(text: string): void {
  let bytes = text.length;
  for (let index = 0; index < text.length && bytes <= LIMITS.bytes; index++) {
    const unit = text.charCodeAt(index);
    const isHalfOfPair = unit >= 0xd800 && unit <= 0xdfff;
    if (unit > 0x7f) bytes += unit > 0x7ff && !isHalfOfPair ? 2 : 1;
  }
  if (bytes > LIMITS.bytes) throw listError("listTooLarge", { megabytes: LIMITS.bytes / 1024 / 1024 });
}

/** The first `limit` rows that hold anything, up to and including one whose quotes are broken. */
function linesOf(text: string, separator: string, limit: number): Line[] {
  const lines: Line[] = [];
  let row = 0;
  Papa.parse<string[]>(withCsvQuotes(text, separator), {
    delimiter: separator,
    newline: "\n",
    step({ data: cells, errors }, parser) {
      row += 1;
      const brokenQuote = errors.length > 0;
      if (brokenQuote || cells.some((cell) => cell.trim())) lines.push({ row, cells, brokenQuote });
      if (brokenQuote || lines.length >= limit) parser.abort();
    },
  });
  return lines;
}

/** The separator and the row that give the most known headings, which passes over titles and `sep=` lines. */
function findHeadings(text: string, columns: readonly Column[]): { separator: string; index: number } {
  const columnFor = headingIndex(columns);
  const candidates = SEPARATORS.flatMap((separator) =>
    linesOf(text, separator, ROWS_SEARCHED_FOR_HEADINGS).map(({ cells }, index) => {
      const known = new Set(cells.slice(0, LIMITS.columns).map(columnFor).filter(Boolean));
      return { separator, index, known: known.size };
    }),
  );
  const [best] = candidates.sort((a, b) => b.known - a.known || a.index - b.index);
  if (!best) throw listError("emptyList");
  if (!best.known) throw listError("noHeadings", { columns: columns.map(({ name }) => name).join(", ") });
  return best;
}

/** Throws a `RuleError` when the text is past a limit or is no table at all. */
export function readTable(typed: string, columns: readonly Column[]): Table {
  requireSize(typed);
  if (typed.includes("\0")) throw listError("notUtf8");
  const text = typed.replace(/^\ufeff+/, "").replace(/\r\r?\n|\r/g, "\n");
  const { separator, index } = findHeadings(text, columns);
  const [headings, ...lines] = linesOf(text, separator, index + LIMITS.rows + 2).slice(index);
  if (!headings) throw listError("emptyList");
  if (lines.length > LIMITS.rows) throw listError("tooManyRows", { limit: LIMITS.rows });
  if (headings.cells.slice(LIMITS.columns).some((cell) => cell.trim())) {
    throw listError("tooManyColumns", { limit: LIMITS.columns });
  }
  return { separator, headings: { ...headings, cells: headings.cells.slice(0, LIMITS.columns) }, lines };
}
