import { byRule, type Change } from "../../engine/core/changes.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { trackHitBy, type WoundHarm } from "./attack-wounds.ts";

export const WOUNDS = "system.wounds";

const FIELDS = [{ path: WOUNDS }];

export const WOUND_RULES = [engine.woundRule, engine.healRule, engine.restRule, engine.setTrackRule];

function woundOf(track: engine.Ability, { source, intimidation = false }: Partial<WoundHarm> = {}): engine.Wound {
  return {
    track,
    intimidation,
    blow: foundry.utils.randomID(),
    causer: source?.uuid ?? "",
    causerName: source?.name ?? "",
  };
}

/** Adds the harm's wounds or, for a negative amount, heals the newest. */
export function harmChange(character: engine.Character, harm: WoundHarm): Change {
  const track = trackHitBy(harm);
  if (harm.amount < 0)
    return byRule(engine.healRule, FIELDS, { track: harm.track ? track : null, count: -harm.amount });
  const { score, burden } = engine.trackOf(character, track);
  const fullAt = harm.fills ? score - burden : null;
  return byRule(engine.woundRule, FIELDS, { wound: woundOf(track, harm), count: harm.amount, fullAt });
}

export function restChange(nights: number): Change {
  return byRule(engine.restRule, FIELDS, { nights });
}

/** Leaves this many wounds on a track. Those that it adds have no causer. */
export function trackChange(track: engine.Ability, count: number): Change {
  return byRule(engine.setTrackRule, FIELDS, { wound: woundOf(track), count: Math.max(0, count) });
}

export const MORALE_BROKEN = "moraleBroken";

/** A track as a bar of the boxes left. */
export function gauge(track: engine.Track): engine.Track & { value: number; max: number } {
  return { ...track, value: track.score - track.wounds - track.burden, max: track.score };
}

/** Morale says nothing new about someone who is susceptible already. */
export function statusesOf(character: engine.Character): string[] {
  const states = engine.statesOf(character);
  return engine.moraleBreaks(character) && !states.includes("susceptible") ? [...states, MORALE_BROKEN] : states;
}
