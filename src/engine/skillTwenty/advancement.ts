import type { Budget } from "../core/creation.ts";
import { sum } from "../core/numbers.ts";
import { requireInteger } from "../core/problems.ts";
import type { Warning } from "../core/problems.ts";
import type { Abilities, Ability } from "./abilities.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import type { StartingPoints } from "./settings.ts";
import type { Skill } from "./skills.ts";

/** What has happened to a character since creation. The scores already include `raised` and `lost`. */
export interface Advancement {
  /** Every experience point awarded, spent or not. */
  experience: number;
  /** Bought with experience, whether or not they have become ranks yet. */
  skillPoints: number;
  raised: Partial<Record<Ability, number>>;
  /** To critical wounds that went without surgery. */
  lost: Partial<Record<Ability, number>>;
}

export interface Character<Held extends Skill = Skill> {
  abilities: Abilities;
  skills: readonly Held[];
  advancement?: Partial<Advancement>;
}

/** In experience points. */
export const PRICES = { skillPoint: 1, ability: 6 } as const;
export type Purchase = keyof typeof PRICES;

export const SPECIALTY_COUNT = 3;
const POINTS_PER_CAP_RANK = { specialty: 6, other: 12 } as const;

export function priceOf(purchase: Purchase, count = 1): number {
  return PRICES[purchase] * requireInteger("count", count, { min: 0, max: 10_000 });
}

export function experienceBudget({ experience = 0, skillPoints = 0, raised = {} }: Partial<Advancement> = {}): Budget {
  return { spent: skillPoints * PRICES.skillPoint + sum(Object.values(raised)) * PRICES.ability, total: experience };
}

export function experienceWarnings(advancement?: Partial<Advancement>): Warning[] {
  const { spent, total } = experienceBudget(advancement);
  return spent > total ? [{ code: "experienceOverspent", details: { over: spent - total, total } }] : [];
}

/** The score as it was bought at creation. */
export function startingScore({ abilities, advancement }: Character, ability: Ability): number {
  return abilities[ability].score - (advancement?.raised?.[ability] ?? 0) + (advancement?.lost?.[ability] ?? 0);
}

export function skillBudget({ skills, advancement }: Character, points: StartingPoints = DEFAULT_SETTINGS): Budget {
  return { spent: sum(skills.map(({ ranks }) => ranks)), total: points.skillPoints + (advancement?.skillPoints ?? 0) };
}

export function rankCap(totalSkillPoints: number, specialty: boolean): number {
  return Math.floor(totalSkillPoints / POINTS_PER_CAP_RANK[specialty ? "specialty" : "other"]);
}
