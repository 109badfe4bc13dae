import type { Change } from "../../engine/core/changes.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { trackHitBy, type WoundHarm } from "./harm.ts";

export const WOUNDS = "system.wounds";

export function woundChange(added: readonly engine.Wound[], removed: readonly engine.Wound[] = []): Change {
  return { kind: "list", path: WOUNDS, added, removed };
}

/** Adds the harm's wounds to those taken or, for a negative amount, heals the newest. */
export function changeFor(taken: readonly engine.Wound[], harm: WoundHarm): Change {
  const { amount, source, intimidation = false } = harm;
  const track = trackHitBy(harm);
  if (amount < 0) return woundChange([], engine.healedWounds(taken, track, -amount));
  const room = Math.max(0, engine.WOUND_COUNTS.max - engine.woundsOn(taken, track));
  const cause = { blow: foundry.utils.randomID(), causer: source?.uuid ?? "", causerName: source?.name ?? "" };
  return woundChange(engine.newWounds(Math.min(amount, room), { track, intimidation, ...cause }));
}

export const MORALE_BROKEN = "moraleBroken";

/** A track as a bar of the boxes left. */
export function gauge(track: engine.Track): engine.Track & { value: number; max: number } {
  return { ...track, value: track.score - track.wounds - track.burden, max: track.score };
}

/** Morale says nothing new about someone who is susceptible already. */
export function conditionsOf(character: engine.Character): string[] {
  const states = engine.statesOf(character);
  return engine.moraleBreaks(character) && !states.includes("susceptible") ? [...states, MORALE_BROKEN] : states;
}
