import { TOUGHNESSES } from "../core/creation.ts";
import type { Toughness } from "../core/creation.ts";
import { recordOf } from "../core/numbers.ts";
import { requireChoice, RuleError } from "../core/problems.ts";
import { ABILITIES, abilitiesOf, AVERAGE_SCORE, scoresOf } from "./abilities.ts";
import type { Scores } from "./abilities.ts";
import { SPECIALTY_COUNT } from "./advancement.ts";
import type { Weapon } from "./combat.ts";
import { finishCreation } from "./finish.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import type { StartingPoints } from "./settings.ts";
import { CORE_SKILLS, SKILLS } from "./skill-list.ts";
import type { SkillDefinition } from "./skill-list.ts";
import { fullKeyOf, unranked } from "./skills.ts";
import type { Skill } from "./skills.ts";
import { lineSkill } from "./stat-block/stat-block.ts";
import type { StatBlock } from "./stat-block/stat-block.ts";
import { MOST_STRONG_ABILITIES, TIER_RANKS, TIER_SKILL_COUNT, tierScores } from "./tiers.ts";
import type { Tier } from "./tiers.ts";

export const TOUGHNESS_TIERS: Readonly<Record<Toughness, Tier>> = {
  weak: "ordinary",
  average: "important",
  strong: "heroic",
};

export interface QuickNpc {
  name: string;
  toughness: Toughness;
  /** Most important first. */
  skills: readonly { key: string; subskill?: string }[];
  /** The NPC is trained in its skill, in place of the last of `skills` if there is no room for both. */
  weapon?: Pick<Weapon, "skill" | "subskill">;
}

interface Build {
  scores: Scores;
  skills: Skill[];
}

function withoutRepeats(skills: readonly Skill[]): Skill[] {
  return skills.filter((skill, index) => skills.findIndex((other) => fullKeyOf(other) === fullKeyOf(skill)) === index);
}

function chosenSkills({ skills, weapon }: QuickNpc, list: readonly SkillDefinition[]): Skill[] {
  const wielded = weapon && list.some(({ key }) => key === weapon.skill) ? [{ ...weapon, key: weapon.skill }] : [];
  const chosen = [...wielded, ...skills].map(({ key, subskill }) => {
    const definition = list.find((skill) => skill.key === key);
    if (!definition) throw new RuleError("unknownSkill", { part: key }, `"${key}" is not a skill of this campaign.`);
    return unranked(definition, definition.takesSubskill ? subskill : "");
  });
  return withoutRepeats(chosen);
}

function minorNpc(tier: Tier, chosen: Skill[], list: readonly SkillDefinition[]): Build {
  const fillers = Object.values(CORE_SKILLS).flatMap((core) => list.filter(({ key }) => key === core));
  const skills = withoutRepeats([...chosen, ...fillers.map((skill) => unranked(skill))])
    .slice(0, TIER_SKILL_COUNT)
    .map((skill) => ({ ...skill, ranks: TIER_RANKS[tier] }));
  const byUse = [...new Set([...skills.map(({ ability }) => ability), ...ABILITIES])];
  return { scores: tierScores(byUse.slice(0, tier === "ordinary" ? 1 : MOST_STRONG_ABILITIES), byUse.at(-1)), skills };
}

function heroicNpc(chosen: Skill[], list: readonly SkillDefinition[], points: StartingPoints): Build {
  const started = chosen.map((skill, index) => ({ ...skill, ranks: 1, specialty: index < SPECIALTY_COUNT }));
  const chosenKeys = new Set(chosen.map(fullKeyOf));
  const others = list.filter(({ key }) => !chosenKeys.has(key)).map((skill) => unranked(skill));
  const average = abilitiesOf(recordOf(ABILITIES, () => AVERAGE_SCORE));
  const { abilities, skills } = finishCreation({ abilities: average, skills: [...started, ...others] }, points);
  return { scores: scoresOf(abilities), skills: skills.filter(({ ranks }) => ranks > 0) };
}

/** An NPC of the tier that matches its toughness, with abilities to suit its skills. */
export function quickNpc(
  npc: QuickNpc,
  list: readonly SkillDefinition[] = SKILLS,
  points: StartingPoints = DEFAULT_SETTINGS,
): StatBlock {
  const tier = TOUGHNESS_TIERS[requireChoice("toughness", npc.toughness, TOUGHNESSES)];
  const chosen = chosenSkills(npc, list);
  const { scores, skills } = tier === "heroic" ? heroicNpc(chosen, list, points) : minorNpc(tier, chosen, list);
  return { name: npc.name, tier, abilities: scores, skills: skills.map(lineSkill) };
}
