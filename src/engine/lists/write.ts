import Papa from "papaparse";
import type { Column } from "../core/columns.ts";
import { requireList } from "../core/problems.ts";
import { FORMULA, writeCell } from "./cells.ts";
import { fieldOf } from "./entries.ts";
import type { Entry } from "./entries.ts";

/** CSV that `read` reads back. It starts with the mark that tells a spreadsheet that it is UTF-8. */
export function write(entries: readonly Entry[], columns: readonly Column[]): string {
  requireList("columns", columns);
  const rows = requireList("entries", entries).map((entry) =>
    columns.map(({ field }) => writeCell(fieldOf(entry, field))),
  );
  const csv = Papa.unparse([columns.map(({ name }) => name), ...rows], {
    escapeFormulae: FORMULA,
    // A spreadsheet may be set to split on these too, and `read` may take curly quotes for CSV's.
    quotes: (cell) => /[;\t]|^“/.test(String(cell)),
  });
  return `\ufeff${csv}\r\n`;
}
