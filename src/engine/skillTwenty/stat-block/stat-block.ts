import type { Scores } from "../abilities.ts";
import type { Tier } from "../tiers.ts";

export interface LineSkill {
  key: string;
  /** Display text, such as "Daggers". */
  subskill?: string;
  ranks: number;
}

/** An NPC as one line tells it. */
export interface StatBlock {
  name: string;
  /** What follows the comma in "Mean Mike, street gang boss". */
  tagline?: string;
  tier: Tier;
  abilities: Scores;
  skills: LineSkill[];
}

export function lineSkill({ key, subskill, ranks }: LineSkill): LineSkill {
  return subskill ? { key, subskill, ranks } : { key, ranks };
}
