import type { Column } from "../core/columns.ts";
import type { RuleError } from "../core/problems.ts";
import { probablyMeant, stem } from "../core/spelling.ts";
import { LIMITS, listError } from "./problems.ts";

/** Finds the column for a heading by its name, an alias or its field, with or without a remark, as in Damage/Ammo. */
export function headingIndex(columns: readonly Column[]): (heading: string) => Column | undefined {
  const index = new Map([
    ...columns.map((column) => [stem(column.field), column] as const),
    ...columns.flatMap((column) => (column.aliases ?? []).map((alias) => [stem(alias), column] as const)),
    ...columns.map((column) => [stem(column.name), column] as const),
  ]);
  return (heading) => {
    if (heading.length > LIMITS.name) return undefined;
    const forms = [heading, heading.replace(/[([][^([]*[)\]]\s*$/, ""), heading.replace(/(?:[/&]| and ).*/is, "")];
    return forms.map((form) => index.get(stem(form))).find(Boolean);
  };
}

export interface Layout {
  /** Where each column of the file is, counted from 0. */
  positions: Map<Column, number>;
  errors: RuleError[];
  warnings: RuleError[];
}

export function readHeadings(headings: readonly string[], columns: readonly Column[]): Layout {
  const columnFor = headingIndex(columns);
  const found = headings.map((heading, position) => ({ value: heading.trim(), position, column: columnFor(heading) }));
  const layout: Layout = { positions: new Map(), errors: [], warnings: [] };

  for (const column of columns) {
    const claims = found.filter((heading) => heading.column === column);
    const byName = claims.filter(({ value }) => stem(value) === stem(column.name));
    const [first, second] = byName.length ? byName : claims;
    if (first) layout.positions.set(column, first.position);
    else if (column.required) layout.errors.push(listError("missingColumn", { column: column.name }));
    if (first && second) {
      layout.errors.push(listError("repeatedColumn", { column: column.name, first: first.value, value: second.value }));
    }
  }

  const used = new Set(layout.positions.values());
  const absent = columns.filter((column) => !layout.positions.has(column)).map(({ name }) => name);
  for (const { value, position } of found) {
    if (!value || used.has(position)) continue;
    layout.warnings.push(listError("ignoredColumn", { value }, probablyMeant(value, absent)));
  }
  return layout;
}
