import { abilitySwap } from "../../characters/skill-control.ts";
import { namePhrase } from "../../contract/names.ts";
import { takeChoice } from "../../contract/take-control.ts";
import { subskillKey } from "../../engine/core/keys.ts";
import { type Part, totalOf } from "../../engine/core/parts.ts";
import type { Wording } from "../../engine/core/phrase.ts";
import { optionalInteger } from "../../engine/core/problems.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import type { Control } from "../../forms/controls.ts";
import { signed, t } from "../../platform/text.ts";
import type { SimpleTwentyActor } from "./actors.ts";
import { ID, settings } from "./settings.ts";
import type { Options, Plan } from "./types.ts";
import { withNames } from "./words.ts";

/** Bonuses such as Fame: those switched on for each subject, and the control that switches them. */
function switched({ build }: SimpleTwentyActor, options: Options, ...subjects: engine.Subject[]) {
  const offered = subjects.map((subject) => engine.situationalParts(build, subject));
  const value = [options.situational ?? []].flat().map(String);
  const labels = new Map(
    offered
      .flat()
      .toReversed()
      .map((part) => [part.source, `${part.name ?? ""} ${signed(part.value)}`]),
  );
  const choices = Array.from(labels, ([source, label]) => ({ value: source, label }));
  const control: Control = {
    kind: "multi",
    name: "situational",
    label: t("simpleTwenty.Dialog.situational"),
    value,
    choices,
  };
  return {
    on: offered.map((parts) => parts.filter(({ source }) => value.includes(source))),
    controls: choices.length ? [control] : [],
  };
}

function planOf(
  actor: SimpleTwentyActor,
  key: string,
  own: Part[],
  options: Options,
  controls: Control[],
  label: Wording = namePhrase(ID, key),
): Plan {
  const parts = [...own, ...actor.bonus.parts("checks")];
  const { take } = takeChoice(engine.TAKES, options);
  return { key, label, parts, check: { modifier: totalOf(parts), take }, controls };
}

export function planSkill(actor: SimpleTwentyActor, skill: engine.Skill, options: Options): Plan {
  const { build } = actor;
  const key = subskillKey(skill.key, skill.subskill);
  const { ability, control } = abilitySwap(ID, engine.ABILITIES, skill.ability, options);
  const { on, controls } = switched(actor, options, { statistic: "skill", skill });
  const parts = [...engine.skillParts(build, skill, ability), ...on.flat(), ...actor.skillBonusParts(key)];
  return {
    ...planOf(
      actor,
      key,
      parts,
      options,
      [takeChoice(engine.TAKES, options).control, ...controls, control],
      skill.name,
    ),
    img: actor.findSkill(key)?.parent.img ?? undefined,
    warnings: engine.checkWarnings(build, skill),
  };
}

export function planAbility(actor: SimpleTwentyActor, ability: engine.Ability, options: Options): Plan {
  const { control } = takeChoice(engine.TAKES, options);
  return planOf(actor, ability, [engine.abilityPart(actor.build.scores, ability)], options, [control]);
}

export function planSave(actor: SimpleTwentyActor, save: engine.Save, options: Options): Plan {
  const { ability, control } = abilitySwap(ID, engine.ABILITIES, engine.SAVE_ABILITIES[save], options);
  const { on, controls } = switched(actor, options, { statistic: "save", key: save });
  const parts = [...engine.saveParts(actor.build, save, ability), ...on.flat(), ...actor.bonus.parts("saves", save)];
  return planOf(actor, save, parts, options, [...controls, control]);
}

export function planInitiative(actor: SimpleTwentyActor, options: Options): Plan {
  const { ability, control } = abilitySwap(ID, engine.ABILITIES, engine.INITIATIVE_ABILITY, options);
  const { on, controls } = switched(actor, options, { statistic: "initiative" });
  const parts = [...engine.initiativeParts(actor.build, ability), ...on.flat(), ...actor.bonus.parts("initiative")];
  return planOf(actor, "initiative", parts, options, [...controls, control]);
}

function focusControls({ build }: SimpleTwentyActor, kind: engine.AttackKind, value: number): Control[] {
  const label = engine.tradingFeat(build, kind)?.name;
  const hint = t("simpleTwenty.Dialog.focusHint", { limit: engine.focusLimit(build, kind) });
  return label ? [{ kind: "number", name: "focus", label, hint, value, optional: true, ...engine.FOCUS_RANGE }] : [];
}

/** With no weapon it settles only whether the attack hits. */
export function planAttack(
  actor: SimpleTwentyActor,
  kind: engine.AttackKind,
  options: Options,
  weapon?: engine.Weapon & { damage: string },
): Plan {
  const { build, bonus } = actor;
  const { ability, control } = abilitySwap(ID, engine.ABILITIES, engine.ATTACK_ABILITIES[kind], options);
  const { on, controls } = switched(
    actor,
    options,
    { statistic: "attack", key: kind },
    { statistic: "damage", key: kind },
  );
  const [toAttack = [], toDamage = []] = on;
  const amount = optionalInteger("focus", options.focus, engine.FOCUS_RANGE) ?? 0;
  const focus = engine.focusedHit(build, kind, amount);
  const parts = [
    ...engine.attackParts(build, kind, ability),
    ...toAttack,
    ...focus.attack,
    ...bonus.withWeapon("attack", weapon),
  ];
  const plan = planOf(actor, kind, parts, options, [
    ...(weapon ? focusControls(actor, kind, amount) : []),
    ...controls,
    control,
  ]);
  const dealt = [...engine.damageParts(build, kind, settings.strengthOnDamage.value), ...toDamage, ...focus.damage];
  return {
    ...plan,
    check: { ...plan.check, automaticSuccess: weapon?.explosive === true || undefined },
    warnings: withNames(focus.warnings),
    notes: weapon?.explosive ? [t("simpleTwenty.Row.explosive")] : [],
    attack: {
      profile: {},
      isRanged: kind === "ranged",
      damage: weapon && { formula: weapon.damage, parts: [...dealt, ...bonus.withWeapon("damage", weapon)] },
    },
  };
}
