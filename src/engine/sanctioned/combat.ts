import { withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import type { Range } from "../core/problems.ts";
import { AVERAGE_DIFFICULTY } from "./check.ts";
import { OPPOSED_LEVEL, withinDie } from "./difficulty.ts";
import type { Skill } from "./skills.ts";
import type { SkillTotal } from "./totals.ts";

export const DODGE = "dodge";
export const REACTIONS = "reactions";
/** What Dodge and Reactions are for a character who has lost them from the sheet and from the campaign's list. */
export const CORE_SKILLS: Record<typeof DODGE | typeof REACTIONS, Skill> = {
  dodge: { key: DODGE, kind: "skill", family: "acrobatics", attribute: "dex", ranks: 0 },
  reactions: { key: REACTIONS, kind: "secondary", attribute: "dex", ranks: 0 },
};
export const INITIATIVE_DIFFICULTY = AVERAGE_DIFFICULTY;
export const ARMOUR_RANGE: Range = { min: 0, max: 100 };

export interface Armour {
  reduction: number;
  penalty: number;
}

export interface Defender {
  dodge: Pick<SkillTotal, "rankBonus" | "counterBonus">;
  dex: number;
  flatFooted?: boolean;
}

/** Layers do not add up: the best protection counts, and so does the worst penalty. */
export function armourWorn(suits: readonly Armour[]): Armour {
  return {
    reduction: Math.max(0, ...suits.map(({ reduction }) => reduction)),
    penalty: Math.max(0, ...suits.map(({ penalty }) => penalty)),
  };
}

/** The difficulty of an attack on the defender. */
export function defenceParts({ dodge, dex, flatFooted }: Defender, bonuses: readonly Part[] = []): Part[] {
  const parts = [
    { key: "dodge", value: dodge.rankBonus },
    { key: "dex", value: dex },
    { key: "flatFooted", value: flatFooted ? -dodge.rankBonus - Math.max(0, dex) : 0 },
  ];
  return withinDie([{ key: "base", value: 10 }, ...withoutZeros([...parts, ...bonuses])]);
}

/** What comes off each hit on the defender. */
export function reductionParts({ dodge, flatFooted }: Defender, armour: number, bonuses: readonly Part[] = []): Part[] {
  return withoutZeros([
    { key: "armour", value: armour },
    { key: "counterBonus", value: flatFooted ? 0 : dodge.counterBonus },
    ...bonuses,
  ]);
}

export function extraSuccesses(successes: number, level = OPPOSED_LEVEL): number {
  return Math.max(0, successes - level);
}

export function hitPointParts(con: number, careerLevel: number, bonuses: readonly Part[] = []): Part[] {
  return withoutZeros([
    { key: "base", value: 10 },
    { key: "con", value: 2 * con },
    { key: "careerLevel", value: Math.floor(careerLevel / 5) },
    ...bonuses,
  ]);
}
