import type { Column } from "../core/columns.ts";
import { requireList, requireText } from "../core/problems.ts";
import { squash } from "../core/spelling.ts";
import { cellText, isTick } from "./cells.ts";
import type { Problem, Row } from "./entries.ts";
import { withFiguresSettled } from "./figures.ts";
import { readHeadings } from "./headings.ts";
import { listError, problemOf } from "./problems.ts";
import { type Reference, References } from "./references.ts";
import { readRow, type Sheet } from "./row.ts";
import { type Line, readTable, type Table } from "./table.ts";

export interface ReadOptions {
  /** What a `key` column may name, by its field: `{ skill: theCampaignsSkills }`. Anything else gets a warning. */
  references?: Readonly<Record<string, readonly Reference[]>>;
}

export interface ReadResult {
  /** Only the rows without errors. */
  rows: Row[];
  errors: Problem[];
  warnings: Problem[];
}

/** Tables that were pasted together repeat their headings, and some carry `# remarks` or Markdown's fence and rule. */
function entryLines({ headings, lines }: Table): Line[] {
  const titles = headings.cells.map(squash);
  return lines.filter(({ cells, brokenQuote }) => {
    const repeatsHeadings = titles.every((title, position) => title === squash(cells[position] ?? ""));
    const isRemark = titles.length > 1 && /^(?:#|```)/.test(cells[0] ?? "") && !cells.slice(1).some(cellText);
    const isRule = cells.every((cell) => /^(?::?-+:?)?$/.test(cell.trim()));
    return brokenQuote || !(repeatsHeadings || isRemark || isRule);
  });
}

function unnamedColumns({ headings, lines }: Table): Problem[] {
  return headings.cells.flatMap((heading, position) => {
    const inUse = !heading.trim() && lines.some(({ cells }) => cellText(cells[position]));
    return inUse ? [problemOf(listError("unnamedColumn", { number: position + 1 }), headings.row)] : [];
  });
}

/** A spreadsheet's row of sums would otherwise pass for a suit of armour. */
function totalRow(lines: readonly Line[], positions: Sheet["positions"]): Problem | undefined {
  const last = lines.at(-1);
  const cellOf = (field: string): string => {
    const [, position = -1] = [...positions].find(([column]) => column.field === field) ?? [];
    return cellText(last?.cells[position]);
  };
  const isSum = lines.length > 1 && /^(?:(?:grand )?totals?|sum):?$/i.test(cellOf("name")) && !cellOf("key");
  return isSum ? problemOf(listError("totalRow", { value: cellOf("name") }), last?.row) : undefined;
}

function readEntries(table: Table, columns: readonly Column[], { references = {} }: ReadOptions): ReadResult {
  const { headings, separator } = table;
  if (headings.brokenQuote)
    return { rows: [], errors: [problemOf(listError("brokenQuote"), headings.row)], warnings: [] };
  const { positions, ...layout } = readHeadings(headings.cells, columns);
  const errors = layout.errors.map((error) => problemOf(error, headings.row));
  const warnings = [...layout.warnings.map((warning) => problemOf(warning, headings.row)), ...unnamedColumns(table)];
  if (errors.length) return { rows: [], errors, warnings };

  const lines = entryLines(table);
  if (!lines.length) throw listError("emptyList");
  const total = totalRow(lines, positions);
  if (total) warnings.push(total);
  const ticked = [...positions]
    .filter(([{ kind }, at]) => kind === "boolean" && lines.some(({ cells }) => isTick(cellText(cells[at]))))
    .map(([column]) => column);
  const sheet: Sheet = {
    separator,
    positions,
    width: headings.cells.length,
    ticked: new Set(ticked),
    references: new Map(Object.entries(references).map(([field, list]) => [field, new References(list)])),
  };

  const rows = new Map<string, Row>();
  for (const line of total ? lines.slice(0, -1) : lines) {
    const { row, ...problems } = readRow(line, sheet);
    errors.push(...problems.errors);
    warnings.push(...problems.warnings);
    if (!row) continue;
    // A row that was copied and given another name still has the old key, which `plan` sorts out.
    const identity = `${row.system.key.toLowerCase()} ${squash(row.name)}`;
    const first = rows.get(identity)?.row;
    if (first) errors.push(problemOf(listError("repeatedEntry", { value: row.name, first }), row.row));
    else rows.set(identity, row);
  }
  return { rows: [...rows.values()], errors, warnings };
}

/** Reads a CSV file or cells pasted from a spreadsheet. Whatever is wrong with the text is in `errors`, never thrown. */
export function read(text: string, columns: readonly Column[], options: ReadOptions = {}): ReadResult {
  requireText("text", text);
  requireList("columns", columns);
  try {
    const settled = withFiguresSettled(readTable(text, columns), columns);
    return readEntries(settled.table, settled.columns, options);
  } catch (error) {
    return { rows: [], errors: [problemOf(error)], warnings: [] };
  }
}
