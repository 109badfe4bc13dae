import { abilitySwap } from "../characters/skill-control.ts";
import { editionOf } from "../contract/registry.ts";
import { nameFromKey, splitKey } from "../engine/core/keys.ts";
import { recordOf } from "../engine/core/numbers.ts";
import { type Part, totalOf, withoutZeros } from "../engine/core/parts.ts";
import type { Wording } from "../engine/core/phrase.ts";
import { optionalInteger } from "../engine/core/problems.ts";
import { hasRanks, unranked } from "../engine/custom/figures.ts";
import { namesUsedBy, valuesUsedBy } from "../engine/custom/game-mechanic.ts";
import type { Control } from "../forms/controls.ts";
import { Refusal } from "../platform/notify.ts";
import { phrase } from "../platform/phrases.ts";
import { t } from "../platform/text.ts";
import { publicName } from "../platform/tokens.ts";
import type { CustomActor } from "./actors.ts";
import { CustomSkill } from "./items.ts";
import type { CustomOptions, CustomPlan } from "./types.ts";

const SKILL_BONUS = { min: -99, max: 99 };

/** Where the skill sets the number of dice, a modifier cannot, since it may be corrected after the roll. */
function skillBonusOf(actor: CustomActor, options: CustomOptions): { parts: Part[]; controls: Control[] } {
  if (!namesUsedBy(actor.rules, /^dice\.\d+\.(count|sides|keep)/).has("skill")) return { parts: [], controls: [] };
  const value = optionalInteger("skillBonus", options.skillBonus, SKILL_BONUS) ?? 0;
  const control: Control = {
    kind: "number",
    name: "skillBonus",
    label: t("Part.skillBonus"),
    value,
    optional: true,
    ...SKILL_BONUS,
  };
  return { parts: withoutZeros([{ key: "skillBonus", value }]), controls: [control] };
}

function planOf(
  actor: CustomActor,
  key: string,
  label: Wording,
  own: Part[],
  options: CustomOptions,
): CustomPlan & { controls: Control[] } {
  const { figures, rules, ruleset } = actor;
  const bonus = skillBonusOf(actor, options);
  const states = figures.states.map(({ name, penalty }) => ({ key: "formula", name, value: penalty }));
  const parts = withoutZeros([...own, ...actor.bonus.parts("checks"), ...states, ...bonus.parts]);
  const values = recordOf(valuesUsedBy(rules), (name) => figures.named(name));
  const check = { edition: editionOf(ruleset), skill: totalOf(parts), modifier: 0, values };
  return { key, label, parts, check, controls: bonus.controls, target: rules.check.usualTarget ?? undefined };
}

export function planSkill(actor: CustomActor, key: string, options: CustomOptions, further: Part[] = []): CustomPlan {
  const found = actor.findSkill(key);
  if (!(found instanceof CustomSkill)) throw new Refusal("Roll.unknownCheck", { actor: publicName(actor.parent), key });
  const { subskill } = splitKey(key);
  const isHeld = found.fullKey === key || !found.takesSubskill;
  const skill = isHeld ? found.facts : unranked(found.facts);
  const label =
    isHeld || !subskill
      ? found.label
      : t("Skill.withSubskill", { skill: found.parent.name, subskill: nameFromKey(subskill) });

  const attributes = actor.rules.attributes.map((attribute) => attribute.key);
  const swap = attributes.includes(skill.attribute)
    ? abilitySwap(actor.ruleset.id, attributes, skill.attribute, options)
    : undefined;
  const plan = planOf(
    actor,
    key,
    label,
    [...actor.figures.skillParts(skill, swap?.ability), ...actor.skillBonusParts(key), ...further],
    options,
  );
  const fails = skill.untrained === "fails" && !hasRanks(skill);
  return {
    ...plan,
    img: found.parent.img ?? undefined,
    check: { ...plan.check, ...(fails && { automaticFailure: true }) },
    warnings: fails ? [{ code: "needsRanks" }] : [],
    controls: [...plan.controls, ...(swap ? [swap.control] : [])],
  };
}

export function planGameCheck(actor: CustomActor, key: string, options: CustomOptions): CustomPlan {
  const { figures, rules, bonus } = actor;
  if (key === "initiative")
    return planOf(
      actor,
      key,
      phrase("Check.initiative"),
      [...figures.parts(rules.combat.initiative), ...bonus.parts("initiative")],
      options,
    );
  const attribute = rules.attributes.find((each) => each.key === key);
  if (!attribute) return planSkill(actor, key, options);
  return planOf(
    actor,
    key,
    attribute.name,
    [{ key: "formula", name: attribute.name, value: figures.attributeSkill(key) }],
    options,
  );
}
