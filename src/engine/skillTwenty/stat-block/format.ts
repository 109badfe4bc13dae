import { oneLine } from "../../core/spelling.ts";
import { ABILITIES, modifiersOf } from "../abilities.ts";
import type { Modifiers } from "../abilities.ts";
import { SKILLS } from "../skill-list.ts";
import type { SkillDefinition } from "../skill-list.ts";
import { MOST_STRONG_ABILITIES, tierFor, tierScores } from "../tiers.ts";
import { formatItem } from "./format-gear.ts";
import { isWeapon } from "./stat-block.ts";
import type { LineItem, LineSkill, StatBlock } from "./stat-block.ts";
import { ABILITY_WORD, capitalise, labelOf, quoted, withoutBrackets } from "./words.ts";

const PLAIN_WORDS = /^\p{L}[\p{L}\p{M}\p{N}'’ ]*$/u;

/** Anything that could be taken for a part of the line goes in quotes. */
function formatHead({ name, tagline = "" }: StatBlock): string {
  const texts = [oneLine(name), ...(oneLine(tagline) ? [oneLine(tagline)] : [])];
  const plain = texts.every((text) => PLAIN_WORDS.test(text) && !ABILITY_WORD.test(text));
  return texts.map((text) => (plain ? text : quoted(text))).join(", ");
}

/** The short form where it gives these very scores, and otherwise all five. The tier is named unless it follows. */
function formatAbilities({ abilities: scores, tier }: StatBlock): string[] {
  const strong = ABILITIES.filter((ability) => scores[ability] >= 12).sort((a, b) => scores[b] - scores[a]);
  const weak = ABILITIES.find((ability) => scores[ability] < 10);
  const implied = tierScores(strong, weak);
  const fits = ABILITIES.every((ability) => implied[ability] === scores[ability]);
  if (!fits || !weak || !strong.length || strong.length > MOST_STRONG_ABILITIES) {
    return [tier, ...ABILITIES.map((ability) => `${capitalise(ability)} ${scores[ability]}`)];
  }
  const marks = [...strong.map((ability) => `+${capitalise(ability)}`), `-${capitalise(weak)}`];
  return tier === tierFor(strong) ? marks : [tier, ...marks];
}

function formatSkill(
  { key, subskill = "", ranks }: LineSkill,
  modifiers: Modifiers,
  list: readonly SkillDefinition[],
): string {
  const skill = list.find((candidate) => candidate.key === key);
  const label = labelOf(skill?.name ?? key, withoutBrackets(subskill));
  if (!skill) return `${label} ${ranks} ranks`;
  const modifier = ranks + modifiers[skill.ability];
  return `${label} ${modifier < 0 ? "" : "+"}${modifier}`;
}

/** Writes the line that `parseStatBlock` reads back. Skills without ranks are left out. */
export function formatStatBlock(
  block: StatBlock,
  list: readonly SkillDefinition[] = SKILLS,
  armoury: readonly LineItem[] = [],
): string {
  const modifiers = modifiersOf(block.abilities);
  const skills = block.skills
    .filter(({ ranks }) => ranks > 0)
    .map((skill) => formatSkill(skill, modifiers, list) + (skill.specialty ? " specialty" : ""));
  const items = (block.items ?? []).map((item) => formatItem(item, list, armoury));
  if (block.noOtherWeapons) items.push(block.items?.some(isWeapon) ? "no other weapons" : "no weapons");
  return `${formatHead(block)} (${[...formatAbilities(block), ...skills, ...items].join(", ")})`;
}
