import type { Warning } from "../../core/problems.ts";
import { probablyMeant } from "../../core/spelling.ts";
import { trains } from "../combat.ts";
import { SKILLS } from "../skill-list.ts";
import type { SkillDefinition } from "../skill-list.ts";
import { fullKeyOf } from "../skills.ts";
import { hasBudget, TIER_RANKS, TIER_SKILL_COUNT } from "../tiers.ts";
import { broughtWeapons } from "./equip.ts";
import { findItem, isWeapon } from "./stat-block.ts";
import type { LineItem, LineWeapon, StatBlock } from "./stat-block.ts";
import { labelOf } from "./words.ts";

function skillSlips({ tier, skills }: StatBlock, list: readonly SkillDefinition[]): Warning[] {
  return skills.flatMap(({ key, subskill, ranks }) => {
    const skill = list.find((candidate) => candidate.key === key);
    if (!skill) return [];
    const warnings: Warning[] = [];
    const details = { key: fullKeyOf({ key, subskill }), name: labelOf(skill.name, subskill) };
    const suggestion = subskill && probablyMeant(subskill, skill.suggestions);
    const usual = TIER_RANKS[tier];
    if (skill.takesSubskill && !subskill) warnings.push({ code: "needsSubskill", details });
    if (suggestion && suggestion !== subskill) {
      warnings.push({ code: "subskillLookalike", details: { ...details, suggestion } });
    }
    if (!hasBudget(tier) && ranks !== usual) {
      warnings.push({ code: "unusualRanks", details: { ...details, ranks, usual } });
    }
    return warnings;
  });
}

function skillCountWarnings({ tier, skills }: StatBlock): Warning[] {
  const count = skills.filter(({ ranks }) => ranks > 0).length;
  const isOver = !hasBudget(tier) && count > TIER_SKILL_COUNT;
  return isOver ? [{ code: "tooManySkills", details: { count, usual: TIER_SKILL_COUNT } }] : [];
}

function weaponWarnings(block: StatBlock, armoury: readonly LineItem[]): Warning[] {
  const named = (block.items ?? []).filter(isWeapon);
  const unlisted = named.filter(({ name }) => !findItem(armoury, name, "weapon"));
  const untrained = named.filter(
    (weapon) => !block.skills.some((skill) => trains(skill, { ...weapon, label: weapon.name })),
  );
  const describe =
    (code: string) =>
    ({ name, damage, weaponClass, reach }: LineWeapon) => ({ code, details: { name, damage, weaponClass, reach } });
  return [
    ...broughtWeapons(block, armoury).standIns.map(describe("standInWeapon")),
    ...unlisted.map(describe("unlistedWeapon")),
    ...untrained.map(describe("untrainedWeapon")),
  ];
}

/** What is worth a second look in a line that could be read. Its weapons are judged only against an `armoury`. */
export function statBlockWarnings(
  block: StatBlock,
  list: readonly SkillDefinition[] = SKILLS,
  armoury?: readonly LineItem[],
): Warning[] {
  return [...skillSlips(block, list), ...skillCountWarnings(block), ...(armoury ? weaponWarnings(block, armoury) : [])];
}
