import type { ChangeRule } from "../core/changes.ts";
import { MOST_REST_DAYS } from "../core/hit-points.ts";
import { requireInteger } from "../core/problems.ts";
import { ABILITIES, type Ability } from "./grid.ts";

export const WOUND_COUNTS = { min: 0, max: 1000 } as const;

/** A single wound. A character's wounds are a list, oldest first. */
export type Wound = {
  /** Shared by the wounds of one blow. */
  blow: string;
  track: Ability;
  /** An id for whoever dealt it, or blank for nobody. */
  causer: string;
  /** Kept beside the id, which may outlive its owner. */
  causerName: string;
  /** Dealt by intimidation, which makes the causer's Constitution wounds count towards the Charisma state. */
  intimidation: boolean;
};

export function newWounds(count: number, wound: Pick<Wound, "blow" | "track"> & Partial<Wound>): Wound[] {
  const length = requireInteger("count", count, WOUND_COUNTS);
  return Array.from({ length }, () => ({ causer: "", causerName: "", intimidation: false, ...wound }));
}

export function onTrack(wounds: readonly Wound[], track: Ability): Wound[] {
  return wounds.filter((wound) => wound.track === track);
}

export function woundsOn(wounds: readonly Wound[], track: Ability): number {
  return onTrack(wounds, track).length;
}

export function causedBy(wounds: readonly Wound[], causer: string): Wound[] {
  return causer ? wounds.filter((wound) => wound.causer === causer) : [];
}

/** The tracks whose wounds hinder an ability: its own and every one before it. */
export function cascadeInto(ability: Ability): Ability[] {
  return ABILITIES.slice(0, ABILITIES.indexOf(ability) + 1);
}

/** The wounds that healing takes from a track: up to `count`, newest first. */
export function healedWounds(wounds: readonly Wound[], track: Ability, count: number): Wound[] {
  return onTrack(wounds, track)
    .toReversed()
    .slice(0, requireInteger("count", count, { min: 0, max: 1_000_000 }));
}

/** The wounds that a rest heals. With no nights it is a short rest. */
export function healedByRest(wounds: readonly Wound[], nights: number): Wound[] {
  requireInteger("nights", nights, { min: 0, max: MOST_REST_DAYS });
  return [...wounds.filter(({ track }) => track !== "con"), ...healedWounds(wounds, "con", nights)];
}

function withoutHealed(wounds: readonly Wound[], healed: readonly Wound[]): Wound[] {
  return wounds.filter((wound) => !healed.includes(wound));
}

function withMore(wounds: readonly Wound[], count: number, wound: Wound): Wound[] {
  const room = WOUND_COUNTS.max - woundsOn(wounds, wound.track);
  return [...wounds, ...newWounds(Math.max(0, Math.min(count, room)), wound)];
}

/** With `fullAt`, the number of wounds that brings on the track's state, it deals as many as that takes. */
export const woundRule: ChangeRule<[Wound[]], { wound: Wound; count: number; fullAt: number | null }> = {
  name: "wound",
  run([wounds], { wound, count, fullAt }) {
    const toFill = Math.max(1, fullAt ?? 0) - woundsOn(wounds, wound.track);
    return [withMore(wounds, fullAt === null ? count : toFill, wound)];
  },
};

/** Healing that names no track takes the gravest first. */
export const healRule: ChangeRule<[Wound[]], { track: Ability | null; count: number }> = {
  name: "heal",
  run([wounds], { track, count }) {
    const healable = (track ? [track] : ABILITIES).flatMap((each) => healedWounds(wounds, each, count));
    return [withoutHealed(wounds, healable.slice(0, count))];
  },
};

export const restRule: ChangeRule<[Wound[]], { nights: number }> = {
  name: "rest",
  run: ([wounds], { nights }) => [withoutHealed(wounds, healedByRest(wounds, nights))],
};

/** Leaves this many wounds on a track, and the other tracks as they are. */
export const setTrackRule: ChangeRule<[Wound[]], { wound: Wound; count: number }> = {
  name: "setTrack",
  run([wounds], { wound, count }) {
    const more = count - woundsOn(wounds, wound.track);
    return [more < 0 ? withoutHealed(wounds, healedWounds(wounds, wound.track, -more)) : withMore(wounds, more, wound)];
  },
};
