import { subskillKey } from "../core/keys.ts";
import { sum } from "../core/numbers.ts";
import type { Part } from "../core/parts.ts";
import type { Range } from "../core/problems.ts";
import type { Background, Bonus, Character, ChoiceKind, Feat, Skill, Statistic } from "./character.ts";

/** The number whose bonuses are wanted. `key` is the save, the kind of attack or, for Defence, the attacker's id. */
export type Subject =
  { statistic: "skill"; skill: Skill } | { statistic: Exclude<Statistic, "skill" | "skillGroup">; key?: string };

/** A bonus that the player switches on when it applies. */
export interface SituationalPart extends Part {
  /** The key of the feat or background that offers it. */
  source: string;
}

export const BONUS_RANGE: Range = { min: -99, max: 99 };

/** Whether there is a roll at which a bonus to it could be switched on. */
export function isRolled(statistic: Statistic): boolean {
  return statistic !== "defence" && statistic !== "hitPoints";
}

/** The kind of choice that narrows a feat's bonus to each statistic. */
export const NARROWED_BY: Partial<Record<Statistic, ChoiceKind>> = {
  skill: "skill",
  save: "save",
  attack: "attack",
  damage: "attack",
  defence: "opponent",
};

/** The groups that the packs use. Any other tag works as well. */
export const SKILL_GROUPS = [
  "agility",
  "artistic",
  "charismatic",
  "knowledge",
  "professional",
  "sense",
  "survival",
  "thief",
] as const;

/** A skill's tags. Every Charisma skill is charismatic, tagged or not. */
export function groupsOf({ ability, groups }: Pick<Skill, "ability" | "groups">): string[] {
  return [...new Set(ability === "cha" ? [...groups, "charismatic"] : groups)];
}

function keysOf(subject: Subject): string[] {
  if (subject.statistic !== "skill") return subject.key ? [subject.key] : [];
  const { key, subskill } = subject.skill;
  return [key, subskillKey(key, subskill)];
}

function applies(bonus: Bonus, source: Background | Feat, subject: Subject): boolean {
  if (bonus.statistic === "skillGroup") {
    return subject.statistic === "skill" && groupsOf(subject.skill).includes(bonus.only);
  }
  if (bonus.statistic !== subject.statistic) return false;
  const keys = keysOf(subject);
  if (bonus.only) return keys.includes(bonus.only);
  const followsChoice = "choice" in source && source.choice.kind === NARROWED_BY[bonus.statistic];
  return !followsChoice || source.chosen.some((chosen) => keys.includes(chosen));
}

function valueFrom(source: Background | Feat, subject: Subject, situational: boolean): number {
  const values = source.bonuses
    .filter((bonus) => bonus.situational === situational && applies(bonus, source, subject))
    .map(({ value }) => value);
  // A skill in two favoured groups gets the better bonus, not both.
  return subject.statistic === "skill" ? Math.max(0, ...values) + Math.min(0, ...values) : sum(values);
}

function partsFrom({ background, feats }: Character, subject: Subject, situational: boolean): SituationalPart[] {
  const parts: SituationalPart[] = [];
  for (const source of background ? [background, ...feats] : feats) {
    const value = valueFrom(source, subject, situational);
    if (value === 0) continue;
    const key = "stacks" in source ? "feat" : "background";
    const earlier = parts.find((part) => part.key === key && part.source === source.key);
    if (!earlier) parts.push({ key, value, name: source.name, source: source.key });
    else if ("stacks" in source && source.stacks) earlier.value += value;
  }
  return parts;
}

/** What the background and the feats always add, one part for each. */
export function bonusParts(character: Character, subject: Subject): Part[] {
  return partsFrom(character, subject, false).map(({ key, value, name }) => ({ key, value, name }));
}

export function situationalParts(character: Character, subject: Subject): SituationalPart[] {
  return partsFrom(character, subject, true);
}
