import { sum } from "../core/numbers.ts";
import { requireInteger } from "../core/problems.ts";
import { ABILITIES } from "./grid.ts";
import type { Ability } from "./grid.ts";

export const WOUND_COUNTS = { min: 0, max: 1000 } as const;

/** The wounds that one event left on one track. In a list of changes, a negative count takes some away. */
export interface Wound {
  /** Names the event, so that it can be undone whatever has happened since. */
  id: string;
  track: Ability;
  count: number;
  /** An id for whoever dealt them, or blank for nobody. */
  causer: string;
  /** Kept beside the id, which may outlive its owner. */
  causerName: string;
  /** Dealt by intimidation, which makes the causer's Constitution wounds count towards the Charisma state. */
  intimidation: boolean;
}

export function newWound(wound: Pick<Wound, "id" | "track" | "count"> & Partial<Wound>): Wound {
  requireInteger("count", wound.count, WOUND_COUNTS);
  return { causer: "", causerName: "", intimidation: false, ...wound };
}

export function woundsOn(wounds: readonly Wound[], track: Ability): number {
  return sum(wounds.filter((wound) => wound.track === track).map(({ count }) => count));
}

export function causedBy(wounds: readonly Wound[], causer: string): Wound[] {
  return causer ? wounds.filter((wound) => wound.causer === causer) : [];
}

/** The tracks whose wounds hinder an ability: its own and every one before it. */
export function cascadeInto(ability: Ability): Ability[] {
  return ABILITIES.slice(0, ABILITIES.indexOf(ability) + 1);
}

/** Each change touches only the wounds of its own event, and never takes more than are left of them. */
export function changeWounds(wounds: readonly Wound[], changes: readonly Wound[]): Wound[] {
  const result = wounds.map((wound) => ({ ...wound }));
  for (const change of changes) {
    const existing = result.find(({ id, track }) => id === change.id && track === change.track);
    if (existing) existing.count += change.count;
    else result.push({ ...change });
  }
  return result.filter(({ count }) => count > 0);
}

/** The changes that undo these. */
export function reversed(changes: readonly Wound[]): Wound[] {
  return changes.map((change) => ({ ...change, count: -change.count }));
}

/** The changes that heal up to `count` wounds on a track, newest first. */
export function healing(wounds: readonly Wound[], track: Ability, count: number): Wound[] {
  let left = requireInteger("count", count, { min: 0, max: Number.MAX_SAFE_INTEGER });
  const healed: Wound[] = [];
  for (const wound of wounds.toReversed()) {
    if (wound.track !== track || left === 0) continue;
    const share = Math.min(left, wound.count);
    healed.push({ ...wound, count: share });
    left -= share;
  }
  return reversed(healed);
}

/** The changes that bring a track to `count` wounds. Any that are added have no causer. */
export function settingTrack(wounds: readonly Wound[], track: Ability, count: number, id: string): Wound[] {
  const more = requireInteger("count", count, WOUND_COUNTS) - woundsOn(wounds, track);
  return more > 0 ? [newWound({ id, track, count: more })] : healing(wounds, track, -more);
}

/** The changes that a rest makes. With no nights it is a short rest. */
export function resting(wounds: readonly Wound[], nights: number): Wound[] {
  requireInteger("nights", nights, { min: 0, max: 10_000 });
  return [...reversed(wounds.filter(({ track }) => track !== "con")), ...healing(wounds, "con", nights)];
}
