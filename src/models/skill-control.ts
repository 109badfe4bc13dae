import { choicesOf, type Control } from "./controls.ts";
import type { ItemModel } from "./item.ts";
import { actorModel } from "./owner.ts";
import { listedSkills } from "./skill-list.ts";
import { nameOf } from "./wording.ts";
import type { CheckOptions } from "./check.ts";
import { term } from "../platform/text.ts";
import { requireChoice } from "../engine/core/problems.ts";

/** Turns the control of a field that holds a skill's key into a choice among the campaign's and the owner's skills. */
export function skillControl(item: ItemModel, { name, label, hint, value }: Control): Control {
  const held = actorModel(item.parent.actor)?.heldSkills.values() ?? [];
  const skills = [...(item.ruleset ? listedSkills(item.ruleset) : []), ...held];
  const key = String(value);
  const names = new Map([[key, key], ...skills.map((skill) => [skill.key, skill.parent.name] as const)]);
  const choices = choicesOf([...names.keys()], (id) => names.get(id) ?? id).sort((a, b) =>
    a.label.localeCompare(b.label),
  );
  return { kind: "select", name, label, hint, value: key, choices };
}

/** Any roll may swap the skill's usual ability for another: the one chosen, and the control that chooses it. */
export function abilitySwap<Id extends string>(
  ruleset: string,
  abilities: readonly Id[],
  usual: Id,
  options: CheckOptions,
) {
  const ability = requireChoice("ability", options.ability ?? usual, abilities);
  const choices = choicesOf(abilities, (id) => nameOf(ruleset, id));
  const label = term(ruleset, "Dialog.ability");
  const control: Control = { kind: "select", name: "ability", label, value: ability, choices };
  return { ability, control };
}
