import type { Attack, AttackRange } from "../contract/attack.ts";
import { scaledPoints } from "../contract/check-rules.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Part } from "../engine/core/parts.ts";
import type { ItemRange } from "../items/action-fields.ts";
import { t } from "../platform/text.ts";

const FOOT = 0.3048;

export function inMetres(length: number, units: ItemRange["units"]): number {
  return units === "ft" ? length * FOOT : length;
}

/** Undefined for an item that has none, whose attacks are not measured. */
export function rangeOf({ near, far, units }: ItemRange): AttackRange | undefined {
  return near || far ? { near: inMetres(near || far, units), far: inMetres(far, units) } : undefined;
}

/** A ruleset's own bands, or else the two that the others share. */
export function bandsOf({ rules }: Ruleset, attack: Attack | null | undefined): readonly string[] {
  if (!attack?.range?.far || (rules.bands && !attack.isRanged)) return [];
  return rules.bands?.ids ?? ["nearRange", "longRange"];
}

/** A rule in feet and a map in metres round differently: 30 ft is 9 m, and 5 ft is 1.5 m. */
export const LEEWAY = 1.02;

export function isWithin(metres: number, limit: number): boolean {
  return metres <= limit * LEEWAY;
}

export function bandAt({ rules }: Ruleset, range: AttackRange, metres: number): string {
  return rules.bands?.at(metres / LEEWAY, range) ?? (isWithin(metres, range.near) ? "nearRange" : "longRange");
}

/** House rule, in points of a d20. */
const LONG_RANGE = -4;

export function bandParts({ rules }: Ruleset, band: string | undefined): Part[] {
  return band === "longRange" ? [{ key: band, value: scaledPoints(rules, LONG_RANGE) }] : [];
}

export function rangeTags({ near, far, units }: ItemRange): string[] {
  if (!near && !far) return [];
  const ranged = near && near !== far ? "Map.range" : "Map.oneRange";
  return [t(far ? ranged : "Map.reach", { near: near || far, far, units: t(`Map.Short.${units}`) })];
}
