import type { Warning } from "../../core/problems.ts";
import { probablyMeant } from "../../core/spelling.ts";
import { SKILLS } from "../skill-list.ts";
import type { SkillDefinition } from "../skill-list.ts";
import { fullKeyOf } from "../skills.ts";
import { hasBudget, TIER_RANKS } from "../tiers.ts";
import type { StatBlock } from "./stat-block.ts";
import { labelOf } from "./words.ts";

/** What is worth a second look in a line that could be read. */
export function statBlockWarnings({ tier, skills }: StatBlock, list: readonly SkillDefinition[] = SKILLS): Warning[] {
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
