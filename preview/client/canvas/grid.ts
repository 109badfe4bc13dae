import { game } from "../core/globals.ts";

export interface Point {
  x: number;
  y: number;
}

/** A row and a column. */
export interface Offset {
  i: number;
  j: number;
}

export interface Footprint extends Point {
  width: number;
  height: number;
}

export interface GridData {
  type: number;
  size: number;
  distance: number;
  units: string;
  color: string;
  alpha: number;
}

const HEX_LENGTH = 2 / Math.sqrt(3);
const AROUND = [-1, 0, 1];

export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A prepared scene's grid (typings: `BaseGrid`). They do not say where the first hex lies, so that is a best reading. */
export class Grid implements GridData {
  declare type: number;
  declare size: number;
  declare distance: number;
  declare units: string;
  declare color: string;
  declare alpha: number;
  /** A gridless scene has none. */
  declare diagonals?: number;

  constructor(data: GridData) {
    Object.assign(this, data);
    if (!this.isGridless) this.diagonals = Number(game.settings.get("core", "gridDiagonals"));
  }

  get isGridless(): boolean {
    return this.type === 0;
  }

  get isSquare(): boolean {
    return this.type === 1;
  }

  get isHexagonal(): boolean {
    return this.type >= 2;
  }

  get columns(): boolean {
    return this.type >= 4;
  }

  get sizeX(): number {
    return this.size * (this.columns ? HEX_LENGTH : 1);
  }

  get sizeY(): number {
    return this.size * (this.isHexagonal && !this.columns ? HEX_LENGTH : 1);
  }

  getCenterPoint(place: Offset | Point): Point {
    const { i, j } = "i" in place ? place : this.getOffset(place);
    if (this.isGridless) return { x: j, y: i };
    if (this.isSquare) return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
    const [line, step] = this.columns ? [j, i] : [i, j];
    const along = (step + (Math.abs(line % 2) === this.type % 2 ? 0 : 0.5)) * this.size;
    const across = (0.75 * line + 0.5) * HEX_LENGTH * this.size;
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  getOffset(point: Point): Offset {
    if (this.isGridless) return { i: Math.floor(point.y), j: Math.floor(point.x) };
    const spacing = (length: number) => (length > this.size ? length * 0.75 : length);
    const [row, column] = [Math.floor(point.y / spacing(this.sizeY)), Math.floor(point.x / spacing(this.sizeX))];
    if (this.isSquare) return { i: row, j: column };
    const near = AROUND.flatMap((down) => AROUND.map((right) => ({ i: row + down, j: column + right })));
    const away = (offset: Offset) => apart(this.getCenterPoint(offset), point);
    return near.reduce((best, offset) => (away(offset) < away(best) ? offset : best));
  }
}

/** A token's size in pixels. Lines of hexes overlap by a quarter. */
export function pixelSize(grid: Grid, { width, height }: Footprint): { width: number; height: number } {
  const length = (cells: number, one: number) => one * (one > grid.size && cells > 1 ? 0.75 * cells + 0.25 : cells);
  return { width: length(width, grid.sizeX), height: length(height, grid.sizeY) };
}

/** The centres of a token's cells, from its corner. On hexes every token is round, whatever its `shape`. */
function cellCentres(grid: Grid, { width, height }: Footprint): Point[] {
  const [length, lines] = grid.columns ? [height, width] : [width, height];
  const first = (Math.min(lines, 1) * (grid.isHexagonal ? HEX_LENGTH : 1)) / 2;
  return Array.from({ length: Math.ceil(lines) }, (_, line) => {
    const narrowing = grid.isHexagonal ? Math.abs(line - Math.floor(Math.ceil(lines) / 2)) : 0;
    const count = Math.max(1, Math.ceil(length) - narrowing);
    const across = (first + line * (grid.isHexagonal ? 0.75 * HEX_LENGTH : 1)) * grid.size;
    return Array.from({ length: count }, (_, step) => {
      const along = ((length - count + 1) / 2 + step) * grid.size;
      return grid.columns ? { x: across, y: along } : { x: along, y: across };
    });
  }).flat();
}

/** Where a token's corner goes when it is dropped here. */
export function snapped(grid: Grid, token: Footprint): Point {
  const [cell = { x: 0, y: 0 }] = cellCentres(grid, token);
  const { x, y } = grid.getCenterPoint({ x: token.x + cell.x, y: token.y + cell.y });
  return { x: Math.round(x - cell.x), y: Math.round(y - cell.y) };
}

export function occupiedOffsets(grid: Grid, token: Footprint): Offset[] {
  const corner = snapped(grid, token);
  const centres = grid.isGridless ? [] : cellCentres(grid, token);
  return centres.map(({ x, y }) => grid.getOffset({ x: corner.x + x, y: corner.y + y }));
}
