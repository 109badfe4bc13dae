/** A place in pixels. Without an elevation, which is in the scene's units, it is at every height. */
export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

export interface Grid {
  /** 0 is gridless and 1 square. 2 and 3 are rows of hexes, and 4 and 5 columns. */
  type: number;
  /** Pixels from the centre of a cell to the centre of the next. */
  size: number;
  /** The scene's units in one cell. */
  distance: number;
  /** Foundry's number for the rule on diagonals. Only squares use it. */
  diagonals: number;
}

/** A token as it is stored: its top left corner in pixels, its size in cells and its elevation in the scene's units. */
export interface Placed {
  x: number;
  y: number;
  width: number;
  height: number;
  elevation: number;
  /** The centres of its hexes, where they are known. A large token can have several shapes. */
  hexes?: readonly Point[];
}

/** Allows for the error of floating point, so that what is exactly at a limit is within it. */
export const TOLERANCE = 1e-6;

export const isGridless = ({ type }: Grid): boolean => type === 0;
export const isHexagonal = ({ type }: Grid): boolean => type >= 2;
export const hasColumns = ({ type }: Grid): boolean => type >= 4;

export function toPixels(grid: Grid, units: number): number {
  return (units * grid.size) / grid.distance;
}

export function toUnits(grid: Grid, pixels: number): number {
  return (pixels * grid.distance) / grid.size;
}
