import type { CheckOptions } from "../contract/check.ts";
import { nameOf } from "../contract/names.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { type Choice, choicesOf, type Control } from "../forms/controls.ts";
import type { ItemModel } from "../items/item.ts";
import { compareText, term } from "../platform/text.ts";
import { actorModel } from "./owner.ts";
import { listedSkills } from "./skill-list.ts";

/** The campaign's skills, the owner's, and any chosen key that is neither. */
export function knownSkillChoices(item: ItemModel, chosen: readonly string[]): Choice[] {
  const held = actorModel(item.parent.actor)?.heldSkills.values() ?? [];
  const skills = [...(item.ruleset ? listedSkills(item.ruleset) : []), ...held];
  const names = new Map(skills.map((skill) => [skill.key, skill.parent.name]));
  const keys = [...new Set([...chosen, ...names.keys()])];
  return choicesOf(keys, (key) => names.get(key) ?? key).sort((a, b) => compareText(a.label, b.label));
}

/** Turns the control of a field that holds a skill's key into a choice among the known skills. */
export function skillControl(item: ItemModel, { name, label, hint, value }: Control): Control {
  const key = String(value);
  return { kind: "select", name, label, hint, value: key, choices: knownSkillChoices(item, [key]) };
}

/** Any roll may swap the skill's usual ability for another: the one chosen, and the control that chooses it. */
export function abilitySwap<Id extends string>(
  rulesetId: string,
  abilities: readonly Id[],
  usual: Id,
  options: CheckOptions,
) {
  const ability = requireChoice("ability", options.ability ?? usual, abilities);
  const choices = choicesOf(abilities, (id) => nameOf(rulesetId, id));
  const label = term(rulesetId, "Dialog.ability");
  const control: Control = { kind: "select", name: "ability", label, value: ability, choices };
  return { ability, control };
}
