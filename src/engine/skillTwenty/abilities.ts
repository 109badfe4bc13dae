import { abilityModifier } from "../core/d20.ts";
import { recordOf } from "../core/numbers.ts";
import { requireInteger } from "../core/problems.ts";
import type { Range } from "../core/problems.ts";

export const ABILITIES = ["str", "dex", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export type Abilities = Record<Ability, { score: number }>;
export type Scores = Record<Ability, number>;
export type Modifiers = Record<Ability, number>;

/** The abilities as they are written out in stat lines and campaign lists. */
export const ABILITY_WORDS: Readonly<Record<string, Ability>> = {
  strength: "str",
  dexterity: "dex",
  intelligence: "int",
  wisdom: "wis",
  charisma: "cha",
};

/** What a sheet can store. The rules themselves have no limits. */
export const SCORE_RANGE: Range = { min: 0, max: 100 };
export const STARTING_SCORES: Range = { min: 8, max: 18 };
export const AVERAGE_SCORE = 10;
const LAST_CHEAP_SCORE = 14;

/** Beyond the table, a lower score gives nothing back and a higher one goes on costing 2 a point. */
export function scoreCost(score: number): number {
  requireInteger("score", score);
  return Math.max(0, score - STARTING_SCORES.min) + Math.max(0, score - LAST_CHEAP_SCORE);
}

export function scoresOf(abilities: Abilities): Scores {
  return recordOf(ABILITIES, (ability) => abilities[ability].score);
}

export function abilitiesOf(scores: Scores): Abilities {
  return recordOf(ABILITIES, (ability) => ({ score: scores[ability] }));
}

export function modifiersOf(scores: Scores): Modifiers {
  return recordOf(ABILITIES, (ability) => abilityModifier(scores[ability]));
}
