import type { SkillModel } from "../../characters/skill.ts";
import { nameOf } from "../../contract/names.ts";
import type { Warning } from "../../engine/core/problems.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { type Choice, choicesOf } from "../../forms/controls.ts";
import { compareText, hasText, t } from "../../platform/text.ts";
import { ID } from "./settings.ts";

/** The details of a warning that hold an id, and not a name. */
const IDS = ["ability", "of", "attack"];

export function withNames(warnings: readonly Warning[]): Warning[] {
  return warnings.map(({ code, details = {} }) => ({
    code,
    details: Object.fromEntries(
      Object.entries(details).map(([name, value]) => [name, IDS.includes(name) ? nameOf(ID, String(value)) : value]),
    ),
  }));
}

/** A group that a GM has made up is shown as it was typed. */
export function groupName(group: string): string {
  const key = `${ID}.Group.${group}`;
  return hasText(key) ? t(key) : group;
}

export function skillChoices(skills: readonly SkillModel[]): Choice[] {
  const labels = new Map(skills.map(({ fullKey, label }) => [fullKey, label]));
  return Array.from(labels, ([value, label]) => ({ value, label })).sort((a, b) => compareText(a.label, b.label));
}

/** The saves or the kinds of attack that a statistic or a choice can be narrowed to. */
export function fixedChoices(kind: string | undefined): Choice[] {
  const ids: readonly string[] = kind === "save" ? engine.SAVES : kind === "attack" ? engine.ATTACK_KINDS : [];
  return choicesOf(ids, (id) => nameOf(ID, id));
}

/** Keeps a stored value on offer when its skill or group has gone from the lists. */
export function including(choices: Choice[], value: string): Choice[] {
  return choices.some((choice) => choice.value === value) ? choices : [...choices, { value, label: value }];
}

export function labelIn(choices: readonly Choice[], value: string): string {
  return choices.find((choice) => choice.value === value)?.label ?? value;
}
