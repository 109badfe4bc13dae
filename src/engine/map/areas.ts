import { cellsOf } from "./cells.ts";
import { distanceToCell } from "./distance.ts";
import { TOLERANCE, toPixels, type Grid, type Placed, type Point } from "./grid.ts";

/** Lengths are in the scene's units, and a cone's whole angle is in degrees. */
export type AreaSize =
  | { shape: "burst"; radius: number }
  | { shape: "cone"; length: number; angle: number }
  | { shape: "line"; length: number; width: number };

export type Area =
  | { shape: "burst"; origin: Point; radius: number }
  | { shape: "cone"; origin: Point; toward: Point; length: number; angle: number }
  | { shape: "line"; origin: Point; toward: Point; length: number; width: number };

/** Where an area starts, and any point that it is aimed at. */
export interface Spot {
  origin: Point;
  toward: Point;
}

/** Stored places are whole pixels, which the centre of a hex is not. */
const SLACK_PIXELS = 1;

export function areaAt(size: AreaSize, { origin, toward }: Spot): Area {
  return size.shape === "burst" ? { ...size, origin } : { ...size, origin, toward };
}

/** Whether a cone or a line points at a cell, however far away that is. Neither holds its own origin. */
function pointsAt(grid: Grid, area: Exclude<Area, { shape: "burst" }>, cell: Point): boolean {
  const { origin, toward } = area;
  const [dx, dy] = [cell.x - origin.x, cell.y - origin.y];
  const [aimX, aimY] = [toward.x - origin.x, toward.y - origin.y];
  const [away, aim] = [Math.hypot(dx, dy), Math.hypot(aimX, aimY)];
  if (away <= SLACK_PIXELS || aim === 0) return false;
  const [ahead, aside] = [(dx * aimX + dy * aimY) / aim, Math.abs(dx * aimY - dy * aimX) / aim];
  if (area.shape === "cone") return Math.atan2(aside, ahead) <= (area.angle * Math.PI) / 360 + SLACK_PIXELS / away;
  // A line narrower than a cell would slip between the centres of those that it crosses.
  return ahead > SLACK_PIXELS && aside <= Math.max(toPixels(grid, area.width), grid.size) / 2 + TOLERANCE;
}

/**
 * A token is inside when the centre of any of its cells is. Radius and length are measured as range is, height included.
 * A cone or a line that is aimed at its own origin holds nobody.
 */
export function isInside(grid: Grid, area: Area, token: Placed): boolean {
  const limit = (area.shape === "burst" ? area.radius : area.length) + TOLERANCE;
  return cellsOf(grid, token).some(
    (cell) =>
      distanceToCell(grid, area.origin, cell, token.elevation) <= limit &&
      (area.shape === "burst" || pointsAt(grid, area, cell)),
  );
}
