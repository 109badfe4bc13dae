import { keyFromName } from "../core/keys.ts";
import type { Ability } from "./abilities.ts";

export const SKILL_GROUPS = [
  "combat",
  "tech",
  "perception",
  "career",
  "interaction",
  "adventure",
  "underworld",
] as const;
export type SkillGroup = (typeof SKILL_GROUPS)[number];

/** What having no ranks costs: nothing, −2, or the check. */
export const UNTRAINED = ["free", "penalty", "fails"] as const;
export type Untrained = (typeof UNTRAINED)[number];

/** An entry of the campaign's skill list. */
export interface SkillDefinition {
  key: string;
  /** How the skill is written in a stat line. */
  name: string;
  group: SkillGroup;
  ability: Ability;
  untrained: Untrained;
  takesSubskill: boolean;
  suggestions: readonly string[];
}

type Row = [name: string, ability: Ability, untrained: Untrained, suggestions?: string[]];

const ROWS: Record<SkillGroup, Row[]> = {
  combat: [
    ["Ranged Weapons", "dex", "penalty", ["Bows", "Standard Firearms", "Energy Weapons"]],
    ["Melee Weapons", "str", "penalty", ["Daggers", "Swords", "Energy Weapons"]],
    ["Defence", "dex", "free"],
    ["Toughness", "str", "free"],
    ["Concentration", "wis", "free"],
    ["Reactions", "dex", "free"],
    ["Unarmed Combat", "str", "penalty"],
  ],
  tech: [
    ["Computer Use", "int", "penalty"],
    ["Tinker", "int", "penalty"],
    ["Drive", "dex", "penalty", ["Cars", "Motorbikes", "Trucks", "Hovercraft"]],
    ["Spaceship Operation", "int", "fails", ["Pilot", "Gunner", "Navigation", "Captain"]],
    ["Fighter Pilot", "dex", "penalty"],
  ],
  perception: [
    ["Listen", "wis", "free"],
    ["Spot", "wis", "free"],
    ["Search", "int", "free"],
  ],
  career: [
    ["Craft", "int", "penalty", ["Electronics", "Chemicals", "Metalwork", "Clothing"]],
    ["Profession", "wis", "penalty", ["Doctor", "Merchant", "Miner", "Soldier"]],
    ["Perform", "cha", "penalty", ["Acting", "Dance", "Music", "Oratory"]],
    ["Knowledge", "int", "penalty", ["Business", "Religion", "Science", "History"]],
  ],
  interaction: [
    ["Bluff", "cha", "penalty"],
    ["Diplomacy", "cha", "penalty"],
    ["Intimidate", "cha", "penalty"],
    ["Sense Motive", "wis", "penalty"],
    ["Gather Information", "cha", "penalty"],
  ],
  adventure: [
    ["Climb", "str", "free"],
    ["Survival", "wis", "penalty"],
    ["Treat Injury", "wis", "penalty"],
    ["Jump", "str", "free"],
    ["Swim", "str", "free"],
    ["Balance", "dex", "penalty"],
    ["Handle Animal", "cha", "penalty"],
  ],
  underworld: [
    ["Disguise", "cha", "penalty"],
    ["Escape Artist", "dex", "penalty"],
    ["Forgery", "int", "penalty"],
    ["Hide", "dex", "penalty"],
    ["Move Silently", "dex", "penalty"],
    ["Sleight of Hand", "dex", "penalty"],
  ],
};

/** The author's 37 skills, for a campaign that has no list of its own. */
export const SKILLS: readonly SkillDefinition[] = SKILL_GROUPS.flatMap((group) =>
  ROWS[group].map(([name, ability, untrained, suggestions = []]) => ({
    key: keyFromName(name),
    name,
    group,
    ability,
    untrained,
    takesSubskill: suggestions.length > 0,
    suggestions,
  })),
);

/** The skills that the rules themselves call on. They count as 0 ranks when a character lacks them. */
export const CORE_SKILLS = { defence: "defence", hitPoints: "toughness", initiative: "reactions" } as const;

export const SAVES = { fortitude: "toughness", reflex: "reactions", will: "concentration" } as const;
