import type { Column } from "../core/columns.ts";
import type { RuleError } from "../core/problems.ts";
import { oneLine, squash } from "../core/spelling.ts";
import { cellText, isBlank, readCell, readKey, splitRemark } from "./cells.ts";
import { nested, type Problem, type Row, type Value } from "./entries.ts";
import { listError, problemOf } from "./problems.ts";
import type { References } from "./references.ts";
import type { Line } from "./table.ts";

/** What the rows of one file have in common. */
export interface Sheet {
  separator: string;
  width: number;
  positions: ReadonlyMap<Column, number>;
  /** Where yes is an x or a tick, a blank is no. */
  ticked: ReadonlySet<Column>;
  references: ReadonlyMap<string, References>;
}

export interface RowResult {
  row?: Row;
  errors: Problem[];
  warnings: Problem[];
}

/** A fault that makes the cells themselves untrustworthy. */
function lineError({ cells, brokenQuote }: Line, { width, separator }: Sheet): RuleError | undefined {
  if (brokenQuote) return listError("brokenQuote");
  if (cells.some((cell) => cell.includes("\ufffd"))) return listError("notUtf8");
  // A comma before a space is taken for part of a name, as in "Mail, heavy".
  const [other] = (width > 1 && cells.length === 1 && cells[0]?.trim().match(/[;\t|]|,(?! )/)) || [];
  if (other && other !== separator) return listError("otherSeparator", { value: cellText(cells[0]) });
  const value = cells.slice(width).map(cellText).find(Boolean);
  return value === undefined ? undefined : listError("tooManyCells", { value, separator });
}

/** "Melee Weapons (Swords)" and "Knowledge: Science" in their two halves. */
function splitSubskill(text: string): [skill: string, subskill: string] {
  const at = text.search(/[(:]/);
  return at < 0 ? [text, ""] : [text.slice(0, at).trim(), oneLine(text.slice(at + 1).replace(/\)$/, ""))];
}

export function readRow(line: Line, sheet: Sheet): RowResult {
  const fault = lineError(line, sheet);
  if (fault) return { errors: [problemOf(fault, line.row)], warnings: [] };

  const result: RowResult = { errors: [], warnings: [] };
  const fields = new Map<string, Value>();
  const textIn = (field: string): string | undefined => {
    const value = fields.get(field);
    return typeof value === "string" ? value : undefined;
  };
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      result.errors.push(problemOf(error, line.row));
    }
  };
  const set = (field: string, value: Value, column: Column): void => {
    const other = textIn(field);
    if (other !== undefined && typeof value === "string" && squash(other) !== squash(value)) {
      throw listError("twoSubskills", { column: column.name, value, other });
    }
    fields.set(field, value);
  };
  const readReference = (text: string, column: Extract<Column, { kind: "key" }>): void => {
    const [named, subskill] = column.subskillField ? splitSubskill(text) : [text, ""];
    const references = sheet.references.get(column.field);
    const known = references?.keyFor(named);
    set(column.field, known ?? readKey(named, column.name), column);
    if (column.subskillField && subskill) set(column.subskillField, subskill, column);
    if (!references || known) return;
    const unknown = listError("unknownKey", { column: column.name, value: named }, references.hintFor(named));
    result.warnings.push(problemOf(unknown, line.row));
  };

  const cells = [...sheet.positions].map(([column, position]) => [column, cellText(line.cells[position])] as const);
  // A row with a key, such as an exported one, means its name to the letter.
  const hasKey = cells.some(([{ field }, typed]) => field === "key" && typed);
  const implied: Record<string, string> = {};
  for (const [column, typed] of cells) {
    const noted = hasKey && column.field === "name" ? undefined : column.notation?.(typed);
    if (column.field === "name") Object.assign(implied, noted?.implied);
    const [text, remark] = splitRemark(noted?.name ?? typed, column);
    attempt(() => {
      if (isBlank(text, column)) {
        if (sheet.ticked.has(column)) fields.set(column.field, false);
        else if (column.required) throw listError("blankCell", { column: column.name });
      } else if (column.kind === "key") readReference(text, column);
      else set(column.field, readCell(text, column), column);
      if (!remark) return;
      const ignored = listError("ignoredRemark", { column: column.name, value: text, other: remark });
      result.warnings.push(problemOf(ignored, line.row));
    });
  }
  if (result.errors.length) return result;

  attempt(() => {
    const name = textIn("name") ?? "";
    const key = textIn("key") ?? readKey(name, "Name");
    fields.delete("name");
    const typed = Object.fromEntries(cells.map(([{ field }, text]) => [field, text]));
    result.row = { row: line.row, name, system: { ...implied, ...nested(fields), key }, cells: typed };
  });
  return result;
}
