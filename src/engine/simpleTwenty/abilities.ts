import { abilityModifier } from "../core/d20.ts";
import type { Part } from "../core/parts.ts";
import type { Range } from "../core/problems.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];
export type Scores = Record<Ability, number>;

/** Every character deals out these six scores. */
export const SCORE_ARRAY = [16, 14, 13, 12, 11, 10] as const;

/** The score of an ability that has not been given one yet. It is also the last of the array. */
export const STARTING_SCORE = 10;

export const SCORE_RANGE: Range = { min: 0, max: 99 };

/** The scores from 3 to 20 that the array lacks, with the one that is held if it lies further out. Highest first. */
export function otherScores(held: number): number[] {
  const scores = new Set([held, ...Array.from({ length: 18 }, (_, index) => index + 3)]);
  return [...scores].filter((score) => !SCORE_ARRAY.some((entry) => entry === score)).sort((a, b) => b - a);
}

export function abilityPart(scores: Scores, ability: Ability): Part {
  return { key: ability, value: abilityModifier(scores[ability]) };
}

/** The scores of the array that no ability has, highest first, and the abilities whose score the array cannot supply. */
export function allocationOf(scores: Scores): { unused: number[]; outside: Ability[] } {
  const unused: number[] = [...SCORE_ARRAY];
  const outside: Ability[] = [];
  for (const ability of ABILITIES) {
    const index = unused.indexOf(scores[ability]);
    if (index >= 0) unused.splice(index, 1);
    else if (scores[ability] !== STARTING_SCORE) outside.push(ability);
  }
  return { unused, outside };
}

/** Gives an ability a score. If another ability holds that score of the array, the two trade. */
export function assignScore(scores: Scores, ability: Ability, score: number): Scores {
  const isFree = allocationOf(scores).unused.includes(score) || !SCORE_ARRAY.some((entry) => entry === score);
  const holders = ABILITIES.filter((other) => other !== ability && scores[other] === score);
  const [holder] = holders;
  const trades = !isFree && holder && holders.length === 1;
  return { ...scores, ...(trades && { [holder]: scores[ability] }), [ability]: score };
}
