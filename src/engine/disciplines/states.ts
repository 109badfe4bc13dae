import { sum } from "../core/numbers.ts";
import type { Warning } from "../core/problems.ts";
import type { Character } from "./character.ts";
import { armourPenalty, meetsRequirement, wearsTooMuch } from "./gear.ts";
import { ABILITIES, type Ability } from "./grid.ts";
import { stateScore } from "./skills.ts";
import { causedBy, woundsOn } from "./wounds.ts";

export const STATES = {
  con: "dying",
  str: "unconscious",
  int: "confused",
  wis: "enraged",
  dex: "knockedDown",
  cha: "susceptible",
} as const;
export type State = (typeof STATES)[Ability];

export const DISABLING_STATES: readonly State[] = [STATES.con, STATES.str];

export interface Track {
  score: number;
  wounds: number;
  /** Counts towards the state without being a wound here: armour for Dexterity, an intimidator's blows for Charisma. */
  burden: number;
  /** Whether the track's state has set in. */
  full: boolean;
}

function burdenOn({ wounds, gear }: Character, track: Ability): number {
  if (track === "dex") return armourPenalty(gear);
  if (track !== "cha") return 0;
  const intimidators = new Set(wounds.filter(({ intimidation }) => intimidation).map(({ causer }) => causer));
  return sum([...intimidators].map((causer) => woundsOn(causedBy(wounds, causer), "con")));
}

export function trackOf(character: Character, track: Ability): Track {
  const score = stateScore(character, track);
  const wounds = woundsOn(character.wounds, track);
  const burden = burdenOn(character, track);
  return { score, wounds, burden, full: wounds > 0 && wounds + burden >= score };
}

/** The fewest further wounds that bring on a track's state. */
export function woundsToFill(character: Character, track: Ability): number {
  const { score, wounds, burden, full } = trackOf(character, track);
  return full ? 0 : Math.max(1, score - wounds - burden);
}

export function statesOf(character: Character): State[] {
  return ABILITIES.filter((track) => trackOf(character, track).full).map((track) => STATES[track]);
}

/** Doubt and injury together make a character flee or stand down. */
export function moraleBreaks(character: Character): boolean {
  const on = (track: Ability) => woundsOn(character.wounds, track);
  return on("cha") > 0 && on("cha") + on("con") + on("str") >= stateScore(character, "cha");
}

/** Whether the character is susceptible and `other` helped to make them so. */
export function isSwayedBy(character: Character, other: string): boolean {
  return trackOf(character, "cha").full && woundsOn(causedBy(character.wounds, other), "cha") > 0;
}

export function gearWarnings(character: Character): Warning[] {
  const { gear, disciplines } = character;
  const warnings: Warning[] = disciplines
    .filter((key) => !meetsRequirement(key, gear))
    .map((key) => ({ code: `${key}Gear` }));
  const details = { penalty: armourPenalty(gear), score: stateScore(character, "dex") };
  if (details.penalty > details.score) warnings.push({ code: "armourTooHeavy", details });
  if (wearsTooMuch(gear)) warnings.push({ code: "armourDoubled" });
  return warnings;
}
