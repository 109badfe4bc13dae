import { keyFromName } from "../core/keys.ts";
import type { Range } from "../core/problems.ts";
import { MAX_RANK } from "./rank-table.ts";

export const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;
export const ATTRIBUTE_RANGE: Range = { min: -1, max: 10 };
export const CAREER_LEVEL_RANGE: Range = { min: 1, max: 200 };

export const KINDS = ["family", "skill", "forte", "secondary"] as const;
export type Kind = (typeof KINDS)[number];

export const POINT_POOLS = ["primary", "secondary"] as const;
export type PointPool = (typeof POINT_POOLS)[number];

export const FORTE_CAP = 50;
const FORTE_STEP = 3;

export interface Skill {
  key: string;
  kind: Kind;
  /** The key of the family that a skill or forté belongs to. */
  family?: string;
  attribute: Attribute;
  /** Those bought in this entry itself. */
  ranks: number;
}

export interface Profession {
  attribute: Attribute;
  /** Keys of families and of single skills. */
  skills: readonly string[];
}

const PRICES: Record<Kind, { inside: number; outside: number }> = {
  family: { inside: 2, outside: 3 },
  skill: { inside: 1, outside: 2 },
  forte: { inside: 1, outside: 2 },
  secondary: { inside: 2, outside: 4 },
};

export function hasFamily({ kind }: Pick<Skill, "kind">): boolean {
  return kind === "skill" || kind === "forte";
}

export function inProfession(skill: Skill, profession: Profession | undefined): boolean {
  if (!profession) return false;
  if (skill.kind === "secondary") return skill.attribute === profession.attribute;
  const listed = profession.skills;
  return listed.includes(skill.key) || (hasFamily(skill) && listed.includes(skill.family ?? ""));
}

export function pointPoolOf({ kind }: Pick<Skill, "kind">): PointPool {
  return kind === "secondary" ? "secondary" : "primary";
}

/** How many ranks one purchase brings. */
export function rankStep({ kind }: Pick<Skill, "kind">): number {
  return kind === "forte" ? FORTE_STEP : 1;
}

/** The price of one purchase. */
export function priceOf(skill: Skill, profession: Profession | undefined): number {
  return PRICES[skill.kind][inProfession(skill, profession) ? "inside" : "outside"];
}

export function pointsSpentOn(skill: Skill, profession: Profession | undefined): number {
  return Math.ceil(skill.ranks / rankStep(skill)) * priceOf(skill, profession);
}

/** The ranks held after so many more purchases, or fewer. A forté's last purchase stops at its cap. */
export function ranksAfterPurchase(skill: Pick<Skill, "kind" | "ranks">, purchases: number): number {
  const step = rankStep(skill);
  const ranks = Math.max(0, Math.ceil(skill.ranks / step) + purchases) * step;
  return skill.kind === "forte" && ranks > FORTE_CAP && ranks < FORTE_CAP + step ? FORTE_CAP : ranks;
}

/** The highest rank inside the profession and outside it. */
export function capsAt(careerLevel: number): { inside: number; outside: number } {
  const inside = Math.min(MAX_RANK, careerLevel + 5);
  return { inside, outside: Math.floor(inside / 2) };
}

export function capOf(skill: Skill, careerLevel: number, profession: Profession | undefined): number {
  if (skill.kind === "forte") return FORTE_CAP;
  return capsAt(careerLevel)[skill.kind === "secondary" || inProfession(skill, profession) ? "inside" : "outside"];
}

/** `Stealth.Sneak` or `Firearms.*ServicePistol`; anything without a family goes by its own name. */
export function notationOf(kind: Kind, name: string, familyName?: string): string {
  if (!familyName || !hasFamily({ kind })) return name;
  const joined = (text: string) => text.replace(/\s+(.?)/gu, (_space, letter: string) => letter.toUpperCase());
  return `${joined(familyName)}.${kind === "forte" ? "*" : ""}${joined(name.replace(/^\*/, ""))}`;
}

/** The key that `Stealth.Sneak`, `Firearms.*ServicePistol` or a bare name stands for. */
export function keyFromNotation(notation: string): string {
  return keyFromName(notation.slice(notation.lastIndexOf(".") + 1));
}
