import type { Column } from "../core/columns.ts";
import { type Coin, parseMoney } from "../core/money.ts";
import { tidy } from "../core/numbers.ts";
import { metresPerUnit } from "../map/units.ts";
import { headingIndex } from "./headings.ts";
import { listError } from "./problems.ts";
import type { Table } from "./table.ts";

// Prices, weights and ranges: the cells that hold a figure with a unit.

export interface RangeValue {
  near: number;
  far: number;
  units: "m" | "ft";
}

const NUMBER = String.raw`\d+(?:[.,]\d\d?)?|0[.,]\d+`;
const WEIGHT = new RegExp(String.raw`^(${NUMBER})\s*\p{L}*\.?$`, "u");
const RANGE = new RegExp(String.raw`^(reach\s*)?(${NUMBER})\s*([^\d/]*?)\s*(?:/\s*(${NUMBER})\s*(\D*))?$`, "i");
const FOOT = 0.3048;
/** A single figure up to this many metres is a reach. */
const LONGEST_REACH = 5;

const numberIn = (text: string) => Number(text.replace(",", "."));

export function isFigure({ kind }: Column): boolean {
  return kind === "money" || kind === "weight" || kind === "range";
}

export function readWeight(text: string, column: string): number {
  const [, figure] = WEIGHT.exec(text) ?? [];
  if (!figure) throw listError("badWeight", { column, value: text });
  return numberIn(figure);
}

/** A number alone is in the smallest coin, as an export writes it. */
export function readPrice(text: string, column: string, coins: readonly Coin[] = []): number {
  const only = { name: text.replace(/[\d\s.,]/g, "") || "coin", worth: 1 };
  try {
    return parseMoney(text, coins.length && !/^\d+$/.test(text) ? coins : [only]);
  } catch {
    throw listError("badPrice", { column, value: text });
  }
}

/** Reads `30/120 ft`, `50 m`, `2` and `reach 8 m`. */
export function readRange(text: string, column: string): RangeValue {
  if (/^(melee|touch|close)$/i.test(text)) return { near: 0, far: 0, units: "m" };
  const [, isReach, first, firstUnit, second, secondUnit] = RANGE.exec(text) ?? [];
  const metresEach = metresPerUnit(secondUnit || firstUnit || "m");
  const isMixed = !!firstUnit && metresPerUnit(firstUnit) !== metresEach;
  if (!first || !metresEach || isMixed || numberIn(second ?? first) < numberIn(first))
    throw listError("badRange", { column, value: text });
  const units = metresEach === FOOT ? "ft" : "m";
  const inUnits = (figure: string) => tidy(numberIn(figure) * (units === "ft" ? 1 : metresEach));
  const hasLimit = second ?? (!isReach && numberIn(first) * metresEach > LONGEST_REACH);
  return { near: inUnits(first), far: hasLimit ? inUnits(second ?? first) : 0, units };
}

export function isRange(value: unknown): value is RangeValue {
  return value instanceof Object && "near" in value && "far" in value;
}

export function writeRange({ near, far, units }: RangeValue): string {
  if (!near && !far) return "";
  return far ? `${near}/${far} ${units}` : `reach ${near} ${units}`;
}

/**
 * Leaves out a column of figures whose cells hold only words, as a Weight of "heavy" does, so that its heading can
 * mean another column. A unit in a heading, as in "Price (gp)", goes to each bare number under it.
 */
export function withFiguresSettled(table: Table, columns: readonly Column[]): { table: Table; columns: Column[] } {
  const columnFor = headingIndex(columns);
  const figures = table.headings.cells.map((heading, at) => {
    const column = columnFor(heading);
    const cells = table.lines.map(({ cells }) => cells[at] ?? "").join();
    const [, unit = ""] = /[([]\s*(\D+?)\s*[)\]]\s*$/.exec(heading) ?? [];
    return column && isFigure(column)
      ? { column, unit, isWords: /\p{L}/u.test(cells) && !/\d/.test(cells) }
      : undefined;
  });
  const withUnit = (cell: string, at: number) =>
    figures[at]?.unit && /^[\d\s.,/]*\d\s*$/.test(cell) ? `${cell} ${figures[at].unit}` : cell;
  return {
    table: { ...table, lines: table.lines.map((line) => ({ ...line, cells: line.cells.map(withUnit) })) },
    columns: columns.filter((column) => !figures.some((each) => each?.column === column && each.isWords)),
  };
}
