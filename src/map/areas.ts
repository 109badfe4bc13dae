import { type Area, areaAt, type AreaSize, isInside, type Spot } from "../engine/map/areas.ts";
import { centreOf } from "../engine/map/cells.ts";
import type { Point } from "../engine/map/grid.ts";
import { metresPerUnit } from "../engine/map/units.ts";
import { harmableModel } from "../harm/harmable.ts";
import type { Action } from "../items/action-fields.ts";
import type { Someone } from "../platform/documents.ts";
import { pickSpot } from "../platform/map-spots.ts";
import { wallBetweenPoints } from "../platform/map-walls.ts";
import { drawnScene, gridOf, isSeen, onSameMap, placedOf } from "../platform/map.ts";
import { Refusal } from "../platform/notify.ts";
import { tokenFor } from "./measure.ts";
import { inMetres, LEEWAY } from "./range.ts";

/** As wide at its end as it is long. */
const CONE_DEGREES = 53;

/** An area as it was placed. */
export interface PlacedArea {
  /** A scene's uuid. */
  scene: string;
  area: Area;
}

/** In the units of the scene in view. Undefined with no area, no map or unknown units. */
function sizeOf({ area: { shape, size }, range }: Action): AreaSize | undefined {
  const grid = gridOf(drawnScene());
  const metresEach = grid && metresPerUnit(grid.units);
  if (shape === "none" || !grid || !metresEach) return undefined;
  // The leeway lets 6 m reach the fourth cell of 5 ft.
  const length = (inMetres(size, range.units) * LEEWAY) / metresEach;
  if (shape === "burst") return { shape, radius: length };
  return shape === "cone" ? { shape, length, angle: CONE_DEGREES } : { shape, length, width: grid.distance };
}

export function canPlaceArea(action: Action): boolean {
  return action.affects === "targets" && !!sizeOf(action);
}

function centreOnScreen(token: TokenDocument.Implementation | undefined): Point | undefined {
  const [grid, placed] = [gridOf(token?.parent), placedOf(token)];
  return grid && placed && token?.parent === drawnScene()
    ? { ...centreOf(grid, placed), elevation: placed.elevation }
    : undefined;
}

function placed(size: AreaSize, spot: Spot): PlacedArea {
  return { scene: drawnScene()?.uuid ?? "", area: areaAt(size, spot) };
}

/** A burst goes on the target. A cone or a line runs from the user toward it. */
export function areaOnTarget(action: Action, user: Someone, target: Someone): PlacedArea | undefined {
  const size = sizeOf(action);
  const [from, toward] = [user, target].map((someone) => centreOnScreen(tokenFor(someone)));
  const origin = size?.shape === "burst" ? toward : from;
  return size && origin && toward && placed(size, { origin, toward });
}

/** Null if the user backs out. */
export async function areaByHand(action: Action, name: string): Promise<PlacedArea | null> {
  const size = sizeOf(action);
  const spot = size && (await pickSpot(name, size));
  if (!size || spot === undefined) throw new Refusal("Map.drawFirst");
  return spot && placed(size, spot);
}

/** Everyone who can be harmed in an area, hidden or not, unless a wall shields them. A cone or a line spares its user. */
export function tokensIn({ scene: uuid, area }: PlacedArea, user: Someone): TokenDocument.Implementation[] {
  const scene = game.scenes.find((each) => each.uuid === uuid);
  const [grid, own] = [gridOf(scene), tokenFor(user)];
  if (!scene || !grid) return [];
  return scene.tokens.filter((token) => {
    const at = placedOf(token);
    if (!at || !isInside(grid, area, at) || !harmableModel(token.actor)) return false;
    const isSpared = (token === own && area.shape !== "burst") || (own?.parent === scene && !onSameMap(own, token));
    return !isSpared && !wallBetweenPoints(token, area.origin, centreOf(grid, at));
  });
}

/** A player is told only of the tokens that they can see, and of the party's own. */
export function isKnownToken(token: TokenDocument.Implementation): boolean {
  return game.user.isGM || (drawnScene() ? isSeen(token) : !token.hidden) || !!token.actor?.hasPlayerOwner;
}
