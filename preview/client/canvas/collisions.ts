import { CONST } from "../core/constants.ts";
import { fail } from "../core/failures.ts";
import { canvas } from "../core/globals.ts";
import { isV14 } from "../core/release.ts";
import { Level, type WallDocument } from "../documents/index.ts";
import { apart, type Point } from "./grid.ts";

const KINDS = ["sight", "move", "light", "sound"] as const;

interface Options {
  type?: (typeof KINDS)[number];
  mode?: string;
  useThreshold?: boolean;
  level?: unknown;
}

function crossing(from: Point, to: Point, { c: [x1, y1, x2, y2] }: WallDocument): Point | undefined {
  const [dx, dy, wallX, wallY] = [to.x - from.x, to.y - from.y, x2 - x1, y2 - y1];
  const turn = dx * wallY - dy * wallX;
  const onRay = ((x1 - from.x) * wallY - (y1 - from.y) * wallX) / turn;
  const onWall = ((x1 - from.x) * dy - (y1 - from.y) * dx) / turn;
  const isHit = onRay > 0 && onRay <= 1 && onWall >= 0 && onWall <= 1;
  return isHit ? { x: from.x + onRay * dx, y: from.y + onRay * dy } : undefined;
}

function distanceToWall(from: Point, { c: [x1, y1, x2, y2] }: WallDocument): number {
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = Math.min(1, Math.max(0, ((from.x - x1) * dx + (from.y - y1) * dy) / (dx * dx + dy * dy)));
  return apart(from, { x: x1 + share * dx, y: y1 + share * dy });
}

/** A proximity wall lets through what is near it, and a distance wall what is far (foundryvtt#8885). */
function passesThreshold(from: Point, wall: WallDocument, type: (typeof KINDS)[number]): boolean {
  const threshold = type !== "move" && wall.threshold[type];
  if (!threshold || !wall.parent) return false;
  const isNear = distanceToWall(from, wall) < threshold * wall.parent.dimensions.distancePixels;
  return wall[type] === (isNear ? CONST.WALL_SENSE_TYPES.PROXIMITY : CONST.WALL_SENSE_TYPES.DISTANCE);
}

/** It knows only the walls of the scene in view, wherever the points are from (foundryvtt#11798). */
export class ClockwiseSweepPolygon {
  /** The default mode gives an array, even an empty one (typings: `PointSourcePolygon.testCollision`). */
  static testCollision(from: Point, to: Point, options: Options = {}): boolean | Point[] | Point | null {
    const { type, mode = "all", useThreshold = false, level = isV14() ? canvas.level : undefined } = options;
    if (!type || !KINDS.includes(type)) fail("error", "testCollision needs a valid wall restriction type.");
    if (!canvas.scene) fail("error", "testCollision needs a scene on the canvas.");
    if (isV14() && !(level instanceof Level)) fail("error", "The level of testCollision must be a Level document.");
    const hits = canvas.scene.walls.contents.flatMap((wall) => {
      const isElsewhere = level instanceof Level && !wall.isOn(level);
      if (!wall[type] || wall.isOpen || isElsewhere || (useThreshold && passesThreshold(from, wall, type))) return [];
      const point = crossing(from, to, wall);
      return point ? { point, isLimited: wall[type] === CONST.WALL_SENSE_TYPES.LIMITED } : [];
    });
    hits.sort((a, b) => apart(from, a.point) - apart(from, b.point));
    const points = hits.slice(hits[0]?.isLimited ? 1 : 0).map(({ point }) => point);
    if (mode === "any") return points.length > 0;
    return mode === "closest" ? (points[0] ?? null) : points;
  }
}

export const polygonBackends = (): object => Object.fromEntries(KINDS.map((kind) => [kind, ClockwiseSweepPolygon]));
