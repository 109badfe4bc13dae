// Only differences between places are measured, so nothing depends on where Foundry puts the first hex.
import { hasColumns, type Grid, type Placed, type Point } from "./grid.ts";

/** From one row of hexes to the next, and from a hex's point to the opposite one, in cells. */
const ROW_STEP = Math.sqrt(3) / 2;
const HEX_LENGTH = 2 / Math.sqrt(3);
/** Stored places are whole pixels, so one that is meant to be on a border can be this far from it. */
const ROUNDING_PIXELS = 1.5;

/** The steps between two hexes that are this many pixels apart. A place on a border counts as the farther hex. */
export function hexSteps(grid: Grid, dx: number, dy: number): number {
  const scale = (1 + ROUNDING_PIXELS / (Math.hypot(dx, dy) || 1)) / grid.size;
  const [along, across] = hasColumns(grid) ? [dy, dx] : [dx, dy];
  const r = (across * scale) / ROW_STEP;
  const q = along * scale - r / 2;
  const [a, b, c] = [Math.round(q), Math.round(r), Math.round(-q - r)];
  const [errorA, errorB, errorC] = [Math.abs(a - q), Math.abs(b - r), Math.abs(c + q + r)];
  const steps = (one: number, other: number) => Math.max(Math.abs(one), Math.abs(other), Math.abs(one + other));
  if (errorA > errorB && errorA > errorC) return steps(b, c);
  return errorB > errorC ? steps(a, c) : steps(a, b);
}

/** The centres of a token's hexes. If they are not known, it is taken to be as round as hexes allow. */
export function hexesOf(grid: Grid, token: Placed): readonly Point[] {
  if (token.hexes?.length) return token.hexes;
  const isTurned = hasColumns(grid);
  const [length, breadth] = isTurned ? [token.height, token.width] : [token.width, token.height];
  const rows = Math.ceil(breadth);
  const widestRow = Math.floor((rows - 1) / 2);
  const centres: Point[] = [];
  for (let row = 0; row < rows; row++) {
    const count = Math.max(1, Math.ceil(length) - Math.abs(row - widestRow));
    const across = ((Math.min(breadth, 1) * HEX_LENGTH) / 2 + row * ROW_STEP) * grid.size;
    for (let place = 0; place < count; place++) {
      const along = (length / 2 + place - (count - 1) / 2) * grid.size;
      centres.push({ x: token.x + (isTurned ? across : along), y: token.y + (isTurned ? along : across) });
    }
  }
  return centres;
}
