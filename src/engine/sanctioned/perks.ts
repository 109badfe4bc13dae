import type { SkillTotal } from "./totals.ts";

// House rules: the authors say that fortés, synergies and counter bonuses add something, and not how much.

export const FORTE_AIMS = ["none", "faces", "damage"] as const;
/** `synergy` adds to the dice that the skill lends, and `damage` to that of its weapons. */
export const COUNTER_AIMS = ["synergy", "damage", "defence", "reduction", "hitPoints", "initiative"] as const;
export type CounterAim = (typeof COUNTER_AIMS)[number];

const RANKS_FOR_A_POINT = 10;
const LEAST_RANK_BONUS_TO_HELP = 3;

export function forteBonus(ranks: number): number {
  return Math.floor(ranks / RANKS_FOR_A_POINT);
}

/** The dice that a skill lends to one that lists it as a synergy. */
export function synergyDice(
  { rankBonus, counterBonus }: Pick<SkillTotal, "rankBonus" | "counterBonus">,
  counterAim: CounterAim,
): number {
  return rankBonus < LEAST_RANK_BONUS_TO_HELP ? 0 : 1 + (counterAim === "synergy" ? counterBonus : 0);
}
