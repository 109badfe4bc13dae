import { cellsOf, centreOf, nearestCell } from "./cells.ts";
import { isGridless, isHexagonal, TOLERANCE, toUnits, type Grid, type Placed, type Point } from "./grid.ts";
import { hexSteps } from "./hexes.ts";

/** What diagonal steps add to the count of cells, by Foundry's number for the rule. */
const DIAGONAL_EXTRA: readonly ((steps: number) => number)[] = [
  () => 0,
  (steps) => (Math.SQRT2 - 1) * steps,
  (steps) => steps / 2,
  (steps) => steps,
  (steps) => Math.floor(steps / 2),
  (steps) => Math.ceil(steps / 2),
  (steps) => steps,
];

/** The ground between two places. One on a border counts as the farther cell, so a burst from a corner is even. */
function groundBetween(grid: Grid, from: Point, to: Point, cellsLeftOut = 0): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  if (isGridless(grid)) return toUnits(grid, Math.hypot(dx, dy));
  if (isHexagonal(grid)) return Math.max(0, hexSteps(grid, dx, dy) - cellsLeftOut) * grid.distance;
  const cells = (pixels: number) => Math.max(0, Math.round(Math.abs(pixels) / grid.size + TOLERANCE) - cellsLeftOut);
  const [across, down] = [cells(dx), cells(dy)];
  return (Math.max(across, down) + (DIAGONAL_EXTRA[grid.diagonals]?.(Math.min(across, down)) ?? 0)) * grid.distance;
}

function groundBetweenCells(grid: Grid, a: Placed, b: Placed, cellsLeftOut: number): number {
  if (!isHexagonal(grid)) {
    const from = nearestCell(grid, a, centreOf(grid, b));
    return groundBetween(grid, from, nearestCell(grid, b, from), cellsLeftOut);
  }
  const others = cellsOf(grid, b);
  let least = Infinity;
  for (const from of cellsOf(grid, a)) {
    for (const to of others) least = Math.min(least, groundBetween(grid, from, to, cellsLeftOut));
  }
  return least;
}

function groundBetweenEdges(grid: Grid, a: Placed, b: Placed): number {
  const apart = (axis: "x" | "y", side: "width" | "height") =>
    Math.max(0, b[axis] - a[axis] - a[side] * grid.size, a[axis] - b[axis] - b[side] * grid.size);
  return toUnits(grid, Math.hypot(apart("x", "width"), apart("y", "height")));
}

/** In the scene's units, between the nearest cells, or the centres if there is no grid. Height adds by Pythagoras. */
export function distanceBetween(grid: Grid, a: Placed, b: Placed): number {
  const ground = isGridless(grid)
    ? groundBetween(grid, centreOf(grid, a), centreOf(grid, b))
    : groundBetweenCells(grid, a, b, 0);
  return Math.hypot(ground, a.elevation - b.elevation);
}

/** From any point to the centre of a cell, which is at the given elevation. */
export function distanceToCell(grid: Grid, point: Point, cell: Point, elevation: number): number {
  return Math.hypot(groundBetween(grid, point, cell), (point.elevation ?? elevation) - elevation);
}

/** From a token's nearest cell. With no grid, that is the nearest cell-sized part of it. */
export function distanceToPoint(grid: Grid, token: Placed, point: Point): number {
  const nearer = (least: number, cell: Point) => Math.min(least, distanceToCell(grid, point, cell, token.elevation));
  return cellsOf(grid, token).reduce(nearer, Infinity);
}

/** The empty space between two tokens, which is 0 if they touch, even at a corner. A token is as tall as it is broad. */
export function gapBetween(grid: Grid, a: Placed, b: Placed): number {
  const ground = isGridless(grid) ? groundBetweenEdges(grid, a, b) : groundBetweenCells(grid, a, b, 1);
  const top = ({ elevation, width, height }: Placed) =>
    elevation + Math.max(1, Math.min(width, height)) * grid.distance;
  return Math.hypot(ground, Math.max(0, a.elevation - top(b), b.elevation - top(a)));
}

/** Neighbours are always within reach. A longer reach counts to the nearest cell, so 3 m is two cells of 5 ft. */
export function isWithinReach(grid: Grid, a: Placed, b: Placed, reach: number): boolean {
  return gapBetween(grid, a, b) < Math.max(reach, grid.distance) - grid.distance / 2 - TOLERANCE;
}
