import type { AttackRange } from "../contract/attack.ts";
import { distanceBetween, distanceToPoint, isWithinReach } from "../engine/map/distance.ts";
import type { Point } from "../engine/map/grid.ts";
import { metresPerUnit } from "../engine/map/units.ts";
import { findActor, findDocument, type Someone, uuidOf } from "../platform/documents.ts";
import { gridOf, onSameMap, placedOf } from "../platform/map.ts";
import { t } from "../platform/text.ts";
import { actorInPlay, tokenOf } from "../platform/tokens.ts";
import { isWithin } from "./range.ts";

type Token = TokenDocument.Implementation;

/** The token that was given or, for an actor, the one that stands for it. */
export function tokenFor(someone: Someone): Token | undefined {
  const found = findDocument(uuidOf(someone));
  const actor = findActor(uuidOf(someone));
  return found instanceof TokenDocument ? found : actor ? tokenOf(actorInPlay(actor)) : undefined;
}

function layoutOf(a: Token | undefined, b: Token | undefined) {
  const [grid, from, to] = [gridOf(a?.parent), placedOf(a), placedOf(b)];
  return grid && from && to && onSameMap(a, b) ? { grid, from, to } : undefined;
}

/** For macros: in the scene's units, or null if it cannot be told. */
export function distanceBetweenTokens(a: Someone, b: Someone): number | null {
  const layout = layoutOf(tokenFor(a), tokenFor(b));
  return layout ? distanceBetween(layout.grid, layout.from, layout.to) : null;
}

export interface Measured {
  /** In the scene's units. */
  distance: number;
  units: string;
  metres: number;
  isBeyond: boolean;
}

/** Undefined with no map, or with units that are no known length. */
export function measure(a: Token | undefined, b: Token | Point | undefined, range: AttackRange): Measured | undefined {
  const [grid, from] = [gridOf(a?.parent), placedOf(a)];
  const metresEach = grid && metresPerUnit(grid.units);
  const to = b instanceof TokenDocument ? layoutOf(a, b)?.to : undefined;
  const spot = b instanceof TokenDocument ? undefined : b;
  if (!grid || !from || !metresEach) return undefined;
  const distance = to ? distanceBetween(grid, from, to) : spot && distanceToPoint(grid, from, spot);
  if (distance === undefined) return undefined;
  const metres = distance * metresEach;
  const isInReach =
    to && !range.far
      ? isWithinReach(grid, from, to, range.near / metresEach)
      : isWithin(metres, range.far || range.near);
  return { distance, units: grid.units, metres, isBeyond: !isInReach };
}

export function distanceText({ distance, units }: { distance?: number; units?: string }): string {
  if (distance === undefined) return "";
  return t("Map.distance", {
    distance: Number(distance.toFixed(1)).toLocaleString(game.i18n.lang),
    units: units ?? "",
  });
}
