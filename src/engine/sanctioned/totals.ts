import { totalOf, withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import { threatOf } from "./check.ts";
import { counterBonusOf, DEFAULT_RANK_TABLE, rankBonusOf } from "./rank-table.ts";
import type { RankTable } from "./rank-table.ts";
import type { Attribute, Attributes, Skill } from "./skills.ts";

/** The ranks of each family, by key. */
export type FamilyRanks = ReadonlyMap<string, number>;

export interface SkillTotal {
  /** The skill's own ranks and its family's. */
  rank: number;
  rankBonus: number;
  counterBonus: number;
  attribute: Attribute;
  attributeBonus: number;
  bonusDice: number;
  /** What the pool is made of. */
  parts: Part[];
  pool: number;
  /** The lowest natural face that explodes. */
  threat: number;
}

export interface TotalContext {
  attributes: Attributes;
  familyRanks: FamilyRanks;
  table?: RankTable;
}

export function familyRanksOf(skills: readonly Skill[]): FamilyRanks {
  return new Map(skills.filter(({ kind }) => kind === "family").map(({ key, ranks }) => [key, ranks]));
}

/** A forté stands alone: its family's ranks reach only the skills. */
export function rankOf(skill: Skill, familyRanks: FamilyRanks): number {
  return skill.ranks + (skill.kind === "skill" ? (familyRanks.get(skill.family ?? "") ?? 0) : 0);
}

export function skillTotal(skill: Skill, context: TotalContext, bonuses: readonly Part[] = []): SkillTotal {
  const { attributes, familyRanks, table = DEFAULT_RANK_TABLE } = context;
  const { attribute } = skill;
  const rank = rankOf(skill, familyRanks);
  const rankBonus = rankBonusOf(rank, table);
  const attributeBonus = attributes[attribute];
  const parts = [
    { key: "rankBonus", value: rankBonus },
    { key: attribute, value: attributeBonus },
    ...withoutZeros(bonuses),
  ];
  return {
    rank,
    rankBonus,
    counterBonus: counterBonusOf(rank, table),
    attribute,
    attributeBonus,
    bonusDice: totalOf(bonuses),
    parts,
    pool: Math.max(0, totalOf(parts)),
    threat: threatOf(rank),
  };
}
