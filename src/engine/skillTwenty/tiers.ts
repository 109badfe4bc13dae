import { recordOf } from "../core/numbers.ts";
import { ABILITIES, AVERAGE_SCORE } from "./abilities.ts";
import type { Ability, Scores } from "./abilities.ts";

export const TIERS = ["ordinary", "important", "heroic"] as const;
export type Tier = (typeof TIERS)[number];

/** The ranks in each of an NPC's few skills. For a heroic one it is the starting cap on a specialty. */
export const TIER_RANKS: Readonly<Record<Tier, number>> = { ordinary: 4, important: 6, heroic: 8 };
export const TIER_SKILL_COUNT = 3;
export const MOST_STRONG_ABILITIES = 2;

export function tierFor(strong: readonly Ability[]): Tier {
  return strong.length > 1 ? "important" : "ordinary";
}

/** 12 or 13 and 12 for the strong abilities, 8 for the weak one, 11 for the first of the rest and 10 for the others. */
export function tierScores(strong: readonly Ability[], weak?: Ability): Scores {
  const fair = ABILITIES.find((ability) => ability !== weak && !strong.includes(ability));
  return recordOf(ABILITIES, (ability) => {
    if (strong.includes(ability)) return strong.length > 1 && ability === strong[0] ? 13 : 12;
    if (ability === weak) return 8;
    return ability === fair ? 11 : AVERAGE_SCORE;
  });
}

/** Only heroic NPCs are built with a player character's points. */
export function hasBudget(tier: Tier): boolean {
  return tier === "heroic";
}
