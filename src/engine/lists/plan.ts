import type { Column } from "../core/columns.ts";
import { keyFromName } from "../core/keys.ts";
import { oneLine, squash } from "../core/spelling.ts";
import { writeCell } from "./cells.ts";
import { fieldOf } from "./entries.ts";
import type { Entry, Row } from "./entries.ts";

export interface Difference {
  field: string;
  from: unknown;
  to: unknown;
}

export interface Plan<Existing extends Entry> {
  create: Row[];
  /** Only the `differences` are to be written: the entry keeps its key, and whatever the row left blank. */
  update: { row: Row; entry: Existing; differences: Difference[] }[];
  unchanged: { row: Row; entry: Existing }[];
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

/**
 * What importing the rows would do. Entries are matched by key. A row with no key of its own also matches by name,
 * so that an entry which was renamed is not doubled.
 */
export function plan<Existing extends Entry>(
  rows: readonly Row[],
  existing: readonly Existing[],
  columns: readonly Column[],
): Plan<Existing> {
  const keyOf = (entry: Entry): string => String(writeCell(fieldOf(entry, "key"))).toLowerCase();
  const rowKeys = new Set(rows.map(keyOf));
  const byKey = new Map(existing.toReversed().map((entry) => [keyOf(entry), entry]));
  const unclaimed = existing.filter((entry) => !rowKeys.has(keyOf(entry)));
  const byName = new Map(unclaimed.toReversed().map((entry) => [squash(entry.name), entry]));

  const result: Plan<Existing> = { create: [], update: [], unchanged: [] };
  for (const row of rows) {
    const namesake = row.system.key === keyFromName(row.name) ? byName.get(squash(row.name)) : undefined;
    const entry = byKey.get(keyOf(row)) ?? namesake;
    if (!entry) {
      result.create.push(row);
      continue;
    }
    const differences = differencesOf(row, entry, columns);
    if (differences.length) result.update.push({ row, entry, differences });
    else result.unchanged.push({ row, entry });
  }
  return result;
}
