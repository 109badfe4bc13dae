import { recordOf, sum } from "../core/numbers.ts";
import { ABILITIES, abilitiesOf, AVERAGE_SCORE, scoreCost, scoresOf, STARTING_SCORES } from "./abilities.ts";
import type { Abilities, Ability } from "./abilities.ts";
import { rankCap, skillBudget, SPECIALTY_COUNT, startingScore } from "./advancement.ts";
import type { Character } from "./advancement.ts";
import { abilityBudget, lacksSubskill } from "./creation.ts";
import { DEFAULT_SETTINGS } from "./settings.ts";
import type { StartingPoints } from "./settings.ts";
import { CORE_SKILLS } from "./skill-list.ts";
import { fullKeyOf } from "./skills.ts";
import type { Skill } from "./skills.ts";

const SURVIVAL_SKILLS: readonly string[] = Object.values(CORE_SKILLS);

/** What the player has shown an interest in, then what keeps a hero alive, then what the hero has a gift for. */
function inOrderOfUse<Held extends Skill>(skills: readonly Held[], abilities: Abilities): Held[] {
  const merits: ((skill: Held) => number | boolean)[] = [
    (skill) => skill.specialty,
    (skill) => skill.ranks,
    (skill) => skill.grantedRanks > 0 || fullKeyOf(skill) !== skill.key,
    (skill) => SURVIVAL_SKILLS.includes(skill.key),
    (skill) => abilities[skill.ability].score,
  ];
  return skills
    .filter((skill) => !lacksSubskill(skill))
    .sort((a, b) => merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? 0);
}

/** Nobody chose a new character's average scores, so they start from the bottom in a world that cannot pay for them. */
function affordable(character: Character, points: StartingPoints): Abilities {
  const { spent, total } = abilityBudget(character, points);
  const isUntouched = ABILITIES.every((ability) => character.abilities[ability].score === AVERAGE_SCORE);
  return isUntouched && spent > total
    ? abilitiesOf(recordOf(ABILITIES, () => STARTING_SCORES.min))
    : character.abilities;
}

function spendAbilityPoints(character: Character, points: StartingPoints): Abilities {
  const { spent, total } = abilityBudget(character, points);
  let left = total - spent;
  const scores = scoresOf(character.abilities);
  const starting = recordOf(ABILITIES, (ability) => startingScore(character, ability));
  const weights = character.skills.map(({ ability, ranks, specialty }) => ({
    ability,
    weight: ranks + (specialty ? rankCap(points.skillPoints, true) : 0),
  }));
  const use = recordOf(ABILITIES, (key) => sum(weights.map(({ ability, weight }) => (ability === key ? weight : 0))));
  const byUse = [...ABILITIES].sort((a, b) => use[b] - use[a]);

  const raise = (ability: Ability, ceiling: number): void => {
    while (starting[ability] < ceiling) {
      const price = scoreCost(starting[ability] + 1) - scoreCost(starting[ability]);
      if (price > left) return;
      left -= price;
      starting[ability] += 1;
      scores[ability] += 1;
    }
  };
  // Scores above 14 cost double, so they come last. A score below the table is the player's choice.
  const open = byUse.filter((ability) => starting[ability] >= STARTING_SCORES.min);
  for (const ability of open.slice(0, 2)) raise(ability, 14);
  for (const ceiling of [10, 12, 14, 16, STARTING_SCORES.max]) for (const ability of open) raise(ability, ceiling);
  return abilitiesOf(scores);
}

/**
 * Spends what is left within the caps, and takes nothing back. The skills come back as copies in the same order.
 * Points stay unspent only when nothing that the character holds can legally take them.
 */
export function finishCreation<Held extends Skill>(
  character: Character<Held>,
  points: StartingPoints = DEFAULT_SETTINGS,
): { abilities: Abilities; skills: Held[] } {
  const skills = character.skills.map((skill) => ({ ...skill }));

  const toChoose = Math.max(0, SPECIALTY_COUNT - skills.filter(({ specialty }) => specialty).length);
  const candidates = inOrderOfUse(skills, character.abilities).filter(({ specialty }) => !specialty);
  for (const skill of candidates.slice(0, toChoose)) skill.specialty = true;

  const abilities = spendAbilityPoints({ ...character, abilities: affordable(character, points), skills }, points);

  const { spent, total } = skillBudget(character, points);
  let left = total - spent;
  for (const skill of inOrderOfUse(skills, abilities)) {
    const bought = Math.max(0, Math.min(left, rankCap(total, skill.specialty) - skill.ranks));
    skill.ranks += bought;
    left -= bought;
  }
  return { abilities, skills };
}
