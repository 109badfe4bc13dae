import type { Ability, Scores } from "./abilities.ts";

export const SAVES = ["fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];

export const ATTACK_KINDS = ["melee", "ranged"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

/** What a background or a feat can raise. */
export const STATISTICS = [
  "skill",
  "skillGroup",
  "save",
  "attack",
  "damage",
  "defence",
  "initiative",
  "hitPoints",
] as const;
export type Statistic = (typeof STATISTICS)[number];

export interface Bonus {
  statistic: Statistic;
  /** Narrows it to one skill, group, save or kind of attack. Blank means all of them, or those chosen for the feat. */
  only: string;
  value: number;
  /** Left out of the total and offered as a switch when rolling, as Fame is. */
  situational: boolean;
}

export interface Background {
  key: string;
  name: string;
  skillPoints: number;
  bonuses: readonly Bonus[];
  /** The abilities that get the best scores when a character is finished automatically. */
  favours: { first: Ability; second: Ability };
}

export const CHOICE_KINDS = ["none", "skill", "save", "attack", "opponent"] as const;
export type ChoiceKind = (typeof CHOICE_KINDS)[number];

export interface Prerequisite {
  of: Ability | "baseAttack";
  minimum: number;
  /** Set when only one kind of attack needs it. */
  attack: AttackKind | "";
}

export interface Feat {
  key: string;
  name: string;
  bonuses: readonly Bonus[];
  prerequisites: readonly Prerequisite[];
  choice: { kind: ChoiceKind; count: number };
  /** The keys of the skills, saves or kinds of attack chosen, or the ids of the opponents. */
  chosen: readonly string[];
  /** Whether a second copy adds to the same number again. */
  stacks: boolean;
  /** Whether attack can be traded for damage, as with Focused Hit. */
  tradesAttack: boolean;
}

export interface Skill {
  key: string;
  name: string;
  ability: Ability;
  points: number;
  groups: readonly string[];
  trainedOnly: boolean;
  armourPenalty: boolean;
  /** The key of the one background that may learn it, or blank. */
  background: string;
  takesSubskill: boolean;
  subskill: string;
  suggestions: readonly string[];
}

export const ARMOUR_SLOTS = ["suit", "helm"] as const;

export interface Armour {
  name: string;
  slot: (typeof ARMOUR_SLOTS)[number];
  reduction: number;
  penalty: number;
}

export interface Weapon {
  attack: AttackKind;
  /** An explosive catches everyone targeted, whatever their Defence. */
  explosive: boolean;
}

/** What the GM has granted beyond the rules of creation. */
export interface Extras {
  skillPoints: number;
  skillCap: number;
  feats: number;
  baseAttack: number;
}

export interface Character {
  scores: Scores;
  background: Background | null;
  skills: readonly Skill[];
  feats: readonly Feat[];
  /** Only what is worn. */
  armour: readonly Armour[];
  extras: Extras;
}
