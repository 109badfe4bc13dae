import type { Toughness } from "../core/creation.ts";
import { recordOf } from "../core/numbers.ts";
import { DODGE, REACTIONS } from "./combat.ts";
import { ATTRIBUTES } from "./skills.ts";
import type { Attributes, Skill } from "./skills.ts";

const BUILDS: Record<Toughness, { careerLevel: number; attribute: number; ranks: number; reflexes: number }> = {
  weak: { careerLevel: 1, attribute: 0, ranks: 3, reflexes: 1 },
  average: { careerLevel: 10, attribute: 1, ranks: 12, reflexes: 3 },
  strong: { careerLevel: 30, attribute: 2, ranks: 35, reflexes: 12 },
};

export interface QuickNpc {
  careerLevel: number;
  attributes: Attributes;
  /** By skill key. */
  ranks: Record<string, number>;
  diesAtZero: boolean;
}

/** An NPC who is good at the chosen skills, and has enough Dodge and Reactions for a fight. */
export function quickNpc(toughness: Toughness, skills: readonly Pick<Skill, "key" | "attribute">[]): QuickNpc {
  const { careerLevel, attribute, ranks, reflexes } = BUILDS[toughness];
  return {
    careerLevel,
    attributes: recordOf(ATTRIBUTES, (key) => attribute + (skills.some((skill) => skill.attribute === key) ? 1 : 0)),
    ranks: { [DODGE]: reflexes, [REACTIONS]: reflexes, ...Object.fromEntries(skills.map(({ key }) => [key, ranks])) },
    diesAtZero: toughness === "weak",
  };
}
