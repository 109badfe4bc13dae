// The map is a convenience. Whatever goes wrong with it gives undefined, and the table carries on by hand.
import { type Grid, isHexagonal, type Placed, type Point } from "../engine/map/index.ts";
import { isV14, SYSTEM_ID } from "./system.ts";

type MaybeScene = Scene.Implementation | null | undefined;
type MaybeToken = TokenDocument.Implementation | null | undefined;

export interface SceneGrid extends Grid {
  /** Free text, which may be blank. */
  units: string;
}

export function noteMapFailure(error: unknown): undefined {
  console.warn(`${SYSTEM_ID} | The map could not be used.`, error);
}

export function tryMap<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch (error) {
    noteMapFailure(error);
    return undefined;
  }
}

/** The scene that this user has on screen. A user can turn the canvas off. */
export function drawnScene(): Scene.Implementation | undefined {
  return tryMap(() => (canvas.ready ? canvas.scene : undefined) ?? undefined);
}

/** Where the table is playing, also for a user who has no canvas. */
export function sceneInPlay(): Scene.Implementation | undefined {
  return drawnScene() ?? game.scenes.active;
}

/** Every scene has a grid, so distances need no canvas. */
export function gridOf(scene: MaybeScene): SceneGrid | undefined {
  return tryMap(() => {
    if (!scene) return undefined;
    const {
      type,
      size,
      distance,
      units,
      diagonals = 0,
    } = scene.grid as unknown as Omit<SceneGrid, "diagonals"> & Partial<Grid>;
    return size > 0 && distance > 0 ? { type, size, distance, units, diagonals } : undefined;
  });
}

function hexesOf(token: TokenDocument.Implementation): Point[] | undefined {
  const grid = token.parent?.grid;
  const stored = token._source as unknown as TokenDocument.Dimensions2D;
  return grid && token.getOccupiedGridSpaceOffsets(stored).map(({ i, j }) => grid.getCenterPoint({ i, j }));
}

/** Reads the stored place, because the prepared one is on its way there during a move. */
export function placedOf(token: MaybeToken): Placed | undefined {
  return tryMap(() => {
    const grid = gridOf(token?.parent);
    if (!token || !grid) return undefined;
    const { x, y, width, height, elevation } = token._source;
    if (![x, y, width, height, elevation].every(Number.isFinite) || width <= 0 || height <= 0) return undefined;
    const hexes = isHexagonal(grid) ? tryMap(() => hexesOf(token)) : undefined;
    return { x, y, width, height, elevation, ...(hexes && { hexes }) };
  });
}

/** V14 divides a scene into levels. */
export function levelIdOf(token: TokenDocument.Implementation): string | undefined {
  return isV14() ? (token._source as { level?: string }).level : undefined;
}

export function onSameMap(a: MaybeToken, b: MaybeToken): boolean {
  return tryMap(() => !!a?.parent && a.parent === b?.parent && levelIdOf(a) === levelIdOf(b)) ?? false;
}

/** False for a hidden token, and one that is out of this user's sight or not on the scene in view. */
export function isSeen(token: TokenDocument.Implementation): boolean {
  const isAllowed = () => game.user.isGM || !token.hidden;
  return tryMap(() => token.parent === drawnScene() && isAllowed() && token.object?.visible) ?? false;
}
