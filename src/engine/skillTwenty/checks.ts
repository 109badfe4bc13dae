import { passiveValue, type D20Check } from "../core/d20.ts";
import type { Difficulty } from "../core/mechanic.ts";
import { totalOf, withoutZeros, type Part } from "../core/parts.ts";
import { requireInteger, type Warning } from "../core/problems.ts";
import type { Ability, Modifiers } from "./abilities.ts";
import { failsUntrained, skillParts, type Skill } from "./skills.ts";

/** The gap between two named difficulties. */
export const DIFFICULTY_STEP = 5;

export const DIFFICULTIES: readonly Difficulty[] = [
  { key: "trivial", target: 0 },
  { key: "easy", target: 5 },
  { key: "moderate", target: 10 },
  { key: "challenge", target: 15 },
  { key: "difficult", target: 20 },
  { key: "veryDifficult", target: 25 },
  { key: "almostImpossible", target: 30 },
];

/** For an ability check, which has no ranks behind it. */
export function oneStepEasier(ladder: readonly Difficulty[]): Difficulty[] {
  return ladder.map(({ key, target }) => ({ key, target: target - DIFFICULTY_STEP }));
}

export const CIRCUMSTANCE = 2;

/** A check that is ready for `resolve` once it has a target, with the working of its modifier. */
export interface PreparedCheck extends D20Check {
  parts: Part[];
  warnings: Warning[];
}

export interface CheckOptions {
  /** Stands in for the skill's own ability. */
  ability?: Ability;
  /** Circumstances, effects and anything else that adds to the roll. */
  bonuses?: readonly Part[];
}

export function circumstanceParts(advantages: number, disadvantages: number): Part[] {
  const counts = { min: 0, max: 100 };
  return withoutZeros([
    { key: "advantage", value: CIRCUMSTANCE * requireInteger("advantages", advantages, counts) },
    { key: "disadvantage", value: -CIRCUMSTANCE * requireInteger("disadvantages", disadvantages, counts) },
  ]);
}

export function abilityCheck(ability: Ability, modifiers: Modifiers, bonuses: readonly Part[] = []): PreparedCheck {
  const parts = [{ key: ability, value: modifiers[ability] }, ...bonuses];
  return { modifier: totalOf(parts), parts, warnings: [] };
}

export function skillCheck(
  skill: Skill,
  modifiers: Modifiers,
  { ability, bonuses = [] }: CheckOptions = {},
): PreparedCheck {
  const parts = [...skillParts(skill, modifiers, ability), ...bonuses];
  const check = { modifier: totalOf(parts), parts };
  if (!failsUntrained(skill)) return { ...check, warnings: [] };
  return { ...check, automaticFailure: true, warnings: [{ code: "failsUntrained" }] };
}

/** An automatic 10 on a check: the DC that a character sets for others, and an NPC's result. */
export function passiveParts(parts: readonly Part[]): Part[] {
  return [{ key: "base", value: passiveValue(0) }, ...parts];
}
