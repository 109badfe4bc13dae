// Slow and plain ways to the same answers: walking the grid, and drawing the area as a polygon.
import type { Grid, Placed, Point } from "../../../src/engine/map/index.ts";

/** A column and a row. */
export type Cell = [number, number];

export const BOARD = 12;
export const ALL_CELLS = Array.from({ length: BOARD * BOARD }, (_, n): Cell => [n % BOARD, Math.floor(n / BOARD)]);

export const gridWith = (changes: Partial<Grid> = {}): Grid => ({
  type: 1,
  size: 100,
  distance: 2,
  diagonals: 0,
  ...changes,
});

export function at(x: number, y: number, width = 1, height = width, elevation = 0): Placed {
  return { x, y, width, height, elevation };
}

export function centre({ type, size }: Grid, [column, row]: Cell): Point {
  if (type < 2) return { x: (column + 0.5) * size, y: (row + 0.5) * size };
  const [line, place] = type < 4 ? [row, column] : [column, row];
  const along = (place + (line % 2 === type % 2 ? 0 : 0.5)) * size;
  const across = ((1 + 1.5 * line) * size) / Math.sqrt(3);
  return type < 4 ? { x: along, y: across } : { x: across, y: along };
}

export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A token of one cell, stored in whole pixels. */
export function tokenIn(grid: Grid, cell: Cell): Placed {
  const { x, y } = centre(grid, cell);
  const half = (isLong: boolean) => grid.size / (isLong ? Math.sqrt(3) : 2);
  return at(Math.round(x - half(grid.type >= 4)), Math.round(y - half(grid.type === 2 || grid.type === 3)));
}

/** What the first and the second diagonal step cost under each rule. */
const DIAGONALS: [number, number][] = [
  [1, 1],
  [Math.SQRT2, Math.SQRT2],
  [1.5, 1.5],
  [2, 2],
  [1, 2],
  [2, 1],
  [Infinity, Infinity],
];

/** The cheapest walk from any of some cells to any of some others, in the scene's units. */
export function walk(grid: Grid, from: Cell[], to: Cell[]): number {
  const open = from.map((cell) => ({ cell, diagonals: 0, cost: 0 }));
  const seen = new Set<string>();
  for (;;) {
    const next = open.sort((a, b) => b.cost - a.cost).pop();
    if (!next) throw new Error("There is no way.");
    const { cell, diagonals, cost } = next;
    if (to.some((goal) => goal.join() === cell.join())) return cost * grid.distance;
    if (seen.has([cell, diagonals % 2].join())) continue;
    seen.add([cell, diagonals % 2].join());
    for (const other of ALL_CELLS) {
      if (Math.abs(other[0] - cell[0]) > 1 || Math.abs(other[1] - cell[1]) > 1) continue;
      const step = apart(centre(grid, cell), centre(grid, other)) / grid.size;
      const price = DIAGONALS[grid.diagonals]?.[diagonals % 2] ?? NaN;
      if (Math.abs(step - 1) < 0.01) open.push({ cell: other, diagonals, cost: cost + 1 });
      else if (grid.type === 1 && step > 1) open.push({ cell: other, diagonals: diagonals + 1, cost: cost + price });
    }
  }
}

export function moved({ x, y }: Point, degrees: number, pixels: number): Point {
  return { x: x + pixels * Math.cos((degrees * Math.PI) / 180), y: y + pixels * Math.sin((degrees * Math.PI) / 180) };
}

/** Counts the edges that a ray to the right crosses. */
export function isInPolygon({ x, y }: Point, corners: Point[]): boolean {
  const crossed = corners.filter((a, index) => {
    const b = corners[(index + 1) % corners.length] ?? a;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossed.length % 2 === 1;
}
