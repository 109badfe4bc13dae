import type { Column } from "../core/columns.ts";
import { requireList } from "../core/problems.ts";
import { oneLine } from "../core/spelling.ts";
import { writeCell } from "./cells.ts";
import { fieldOf } from "./entries.ts";
import type { Entry, Row } from "./entries.ts";
import { match } from "./match.ts";
import type { KeyClash } from "./match.ts";

export interface Difference {
  field: string;
  from: unknown;
  to: unknown;
}

export interface NewRow extends Row {
  /** The fields that were left out, and were worked out from the rest of the row. */
  guessed: string[];
}

export interface PlanOptions<Existing> {
  /** Whether a row with an entry's key and another name renames it. If not, it is an entry of its own. */
  renames?: (row: Row, entry: Existing) => boolean;
}

export interface Plan<Existing extends Entry> {
  create: NewRow[];
  /** Only the `differences` are to be written: the entry keeps its key, and whatever the row left blank. */
  update: { row: Row; entry: Existing; differences: Difference[] }[];
  unchanged: { row: Row; entry: Existing }[];
  /** The entries that no row stands for. */
  absent: Existing[];
  clashes: KeyClash[];
}

function comparable(value: unknown, { kind, field }: Column): string {
  const cell = String(writeCell(value));
  if (kind === "damage") return cell.toLowerCase().replace(/\s|(?<!\d)1(?=d)/g, "");
  return field === "name" ? oneLine(cell) : cell;
}

function differencesOf(row: Row, entry: Entry, columns: readonly Column[]): Difference[] {
  return columns.flatMap((column) => {
    const { field } = column;
    const [from, to] = [fieldOf(entry, field), fieldOf(row, field)];
    const differs = field !== "key" && to !== undefined && comparable(from, column) !== comparable(to, column);
    return differs ? [{ field, from, to }] : [];
  });
}

function newRow(row: Row, key: string, columns: readonly Column[]): NewRow {
  const made: NewRow = { ...row, system: { ...row.system, key }, guessed: [] };
  for (const { field, guess } of columns) {
    const value = fieldOf(made, field) === undefined ? guess?.(made) : undefined;
    if (value === undefined) continue;
    made.system[field] = value;
    made.guessed.push(field);
  }
  return made;
}

/**
 * What importing the rows would do. Entries are matched by key. A row with no key of its own also matches by name,
 * so that an entry which was renamed is not doubled.
 */
export function plan<Existing extends Entry>(
  rows: readonly Row[],
  existing: readonly Existing[],
  columns: readonly Column[],
  { renames = () => true }: PlanOptions<Existing> = {},
): Plan<Existing> {
  for (const [name, list] of Object.entries({ rows, existing, columns })) requireList(name, list);
  const { entries, newKeys, clashes } = match(rows, existing, renames);
  const matched = new Set(entries.values());
  const absent = existing.filter((entry) => !matched.has(entry));
  const result: Plan<Existing> = { create: [], update: [], unchanged: [], absent, clashes };
  for (const row of rows) {
    const entry = entries.get(row);
    if (!entry) {
      result.create.push(newRow(row, newKeys.get(row) ?? row.system.key, columns));
      continue;
    }
    const differences = differencesOf(row, entry, columns);
    if (differences.length) result.update.push({ row, entry, differences });
    else result.unchanged.push({ row, entry });
  }
  return result;
}
