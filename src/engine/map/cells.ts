import { isGridless, isHexagonal, type Grid, type Placed, type Point } from "./grid.ts";
import { hexesOf } from "./hexes.ts";

/** The centres of the columns or rows that a token covers. With no grid, it is cut into parts of a cell or less. */
function centresAlong(grid: Grid, start: number, cells: number): number[] {
  const count = Math.ceil(cells);
  const step = isGridless(grid) ? (cells * grid.size) / count : grid.size;
  const first = isGridless(grid) ? start : Math.round(start / grid.size + (cells - count) / 2) * grid.size;
  return Array.from({ length: count }, (_, index) => first + (index + 0.5) * step);
}

/** The centres of the cells that a token occupies. One that is off the grid has those that it would snap to. */
export function cellsOf(grid: Grid, token: Placed): readonly Point[] {
  if (isHexagonal(grid)) return hexesOf(grid, token);
  const rows = centresAlong(grid, token.y, token.height);
  return centresAlong(grid, token.x, token.width).flatMap((x) => rows.map((y) => ({ x, y })));
}

export function centreOf(grid: Grid, token: Placed): Required<Point> {
  const { x, y, width, height, elevation } = token;
  if (!isHexagonal(grid)) return { x: x + (width * grid.size) / 2, y: y + (height * grid.size) / 2, elevation };
  const hexes = hexesOf(grid, token);
  const mean = (axis: "x" | "y") => hexes.reduce((sum, hex) => sum + hex[axis], 0) / hexes.length;
  return { x: mean("x"), y: mean("y"), elevation };
}

/** The centre of the token's cell that is nearest to a point. A large creature's cone or line starts there. */
export function nearestCell(grid: Grid, token: Placed, point: Point): Required<Point> {
  const away = ({ x, y }: Point) => Math.hypot(x - point.x, y - point.y);
  const { x, y } = cellsOf(grid, token).reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  return { x, y, elevation: token.elevation };
}
