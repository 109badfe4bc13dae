import { centreOf, type Point } from "../engine/map/index.ts";
import { drawnScene, gridOf, levelIdOf, onSameMap, placedOf, tryMap } from "./map.ts";

/** A window or a fence stops movement and not sight. */
export type WallKind = "sight" | "move";

interface Levels {
  levels: { get(id: string): object | undefined };
}

function centreOfToken(token: TokenDocument.Implementation): Point | undefined {
  const [grid, placed] = [gridOf(token.parent), placedOf(token)];
  return grid && placed && centreOf(grid, placed);
}

/**
 * Tests one ray, on the scene and level of the token `beside`.
 * Undefined unless that scene is on screen, because V13 would answer from the walls of the one that is.
 */
export function wallBetweenPoints(
  beside: TokenDocument.Implementation,
  from: Point,
  to: Point,
  type: WallKind = "sight",
): boolean | undefined {
  return tryMap(() => {
    const scene = drawnScene();
    if (!scene || scene !== beside.parent) return undefined;
    if (from.x === to.x && from.y === to.y) return false;
    const levelId = levelIdOf(beside);
    const level = levelId && (scene as unknown as Levels).levels.get(levelId);
    // The default mode gives an array, and without the threshold a window is a wall from any distance.
    const options = { type, mode: "any", useThreshold: true, ...(level && { level }) } as const;
    const { elevation } = beside._source;
    return CONFIG.Canvas.polygonBackends[type].testCollision({ elevation, ...from }, { elevation, ...to }, options);
  });
}

/** From centre to centre. It is a hint, and never a reason to refuse a roll. */
export function isWallBetween(
  a: TokenDocument.Implementation,
  b: TokenDocument.Implementation | Point,
  type: WallKind = "sight",
): boolean | undefined {
  const from = centreOfToken(a);
  const to = b instanceof TokenDocument ? onSameMap(a, b) && centreOfToken(b) : b;
  return from && to ? wallBetweenPoints(a, from, to, type) : undefined;
}
