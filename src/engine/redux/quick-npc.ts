import { TOUGHNESSES } from "../core/creation.ts";
import type { Toughness } from "../core/creation.ts";
import { recordOf } from "../core/numbers.ts";
import { requireChoice } from "../core/problems.ts";
import { SKILL_KEYS } from "./skills.ts";
import { STATS } from "./stats.ts";
import type { Stats } from "./stats.ts";

const TIERS: Record<Toughness, { stat: number; chosen: number; combat: number }> = {
  weak: { stat: 4, chosen: 3, combat: 1 },
  average: { stat: 5, chosen: 5, combat: 3 },
  strong: { stat: 7, chosen: 10, combat: 5 },
};

export interface QuickNpc {
  stats: Stats;
  /** By skill key. */
  levels: Record<string, number>;
  diesAtZero: boolean;
}

/** A Newb, a Pro or a Master in the chosen skills, with Reactions and Dodge to match. */
export function quickNpc(toughness: Toughness, skillKeys: readonly string[]): QuickNpc {
  const { stat, chosen, combat } = TIERS[requireChoice("toughness", toughness, TOUGHNESSES)];
  return {
    stats: recordOf(STATS, () => stat),
    levels: { [SKILL_KEYS.reactions]: combat, [SKILL_KEYS.dodge]: combat, ...recordOf(skillKeys, () => chosen) },
    diesAtZero: toughness === "weak",
  };
}
