import { namePhrase } from "../../contract/names.ts";
import { takeChoice } from "../../contract/take-control.ts";
import { type Part, totalOf } from "../../engine/core/parts.ts";
import { optionalBoolean, optionalInteger, requireChoice, type Warning } from "../../engine/core/problems.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { choicesOf, type Control } from "../../forms/controls.ts";
import { cannotActWarnings } from "../../harm/cannot-act.ts";
import { findActor } from "../../platform/documents.ts";
import { phrase } from "../../platform/phrases.ts";
import { t } from "../../platform/text.ts";
import { publicName } from "../../platform/tokens.ts";
import type { DisciplinesActor } from "./actors.ts";
import type { Profile } from "./attack-wounds.ts";
import { ID, settings } from "./settings.ts";
import type { Options, Plan } from "./types.ts";
import { abilityControl, disciplinePhrase } from "./words.ts";

export const UNARMED = "unarmed";

function opponentsIn({ targets = [] }: Options): Actor.Implementation[] {
  return targets.map(findActor).filter((actor) => actor !== null);
}

/** Offered on a combat roll to anyone who has Charisma wounds. */
function fearOf({ character }: DisciplinesActor, ability: engine.Ability, options: Options) {
  const usual = engine.usualFear(
    character,
    opponentsIn(options).map(({ uuid }) => uuid),
  );
  const fear = requireChoice("fear", options.fear ?? usual, engine.FEARS);
  const wounds = totalOf(engine.fearParts(character, ability, "bonus"));
  const control: Control = {
    kind: "select",
    name: "fear",
    label: t("disciplines.Dialog.fear"),
    hint: t("disciplines.Dialog.fearHint"),
    value: fear,
    choices: choicesOf(engine.FEARS, (id) => t(`disciplines.Fear.${id}`, { wounds })),
  };
  return { parts: engine.fearParts(character, ability, fear), controls: wounds ? [control] : [] };
}

function offenseWarnings({ character }: DisciplinesActor, options: Options): Warning[] {
  const masters = opponentsIn(options).filter(({ uuid }) => engine.isSwayedBy(character, uuid));
  return masters.map((master) => ({ code: "swayed", details: { name: publicName(master) } }));
}

export function planDiscipline(
  actor: DisciplinesActor,
  key: engine.DisciplineKey,
  options: Options,
  bonuses: Part[] = [],
): Plan {
  const { character } = actor;
  const { ability, aspect } = engine.disciplineOf(key);
  const lender = requireChoice("ability", options.ability ?? ability, engine.ABILITIES);
  const fear = aspect === "offense" || aspect === "defense" ? fearOf(actor, ability, options) : undefined;
  // They are asked for again, since the user may have ticked more.
  const own = { ...character.bonuses, [key]: actor.disciplineBonuses(key) };
  const parts = [
    ...engine.disciplineParts({ ...character, bonuses: own }, key, lender),
    ...(aspect === "state" ? [] : actor.bonus.parts("checks")),
    ...bonuses,
    ...(fear?.parts ?? []),
  ];
  const mustTakeTen = aspect === "defense" && actor.tracks.cha.full;
  const choice = aspect === "defense" && !mustTakeTen ? takeChoice([10], options) : undefined;
  const skill = actor.findSkill(key);
  return {
    key,
    label: skill?.label ?? disciplinePhrase(key),
    img: skill?.parent.img ?? undefined,
    parts,
    check: { modifier: totalOf(parts), dice: settings.dice.value, take: mustTakeTen ? 10 : choice?.take },
    warnings: [
      ...(aspect === "offense" ? offenseWarnings(actor, options) : []),
      ...(aspect === "offense" || aspect === "use" ? cannotActWarnings(actor) : []),
      ...(mustTakeTen ? [{ code: "onlyTakesTen" }] : []),
      ...engine.gearWarnings(character).filter(({ code }) => code === `${key}Gear`),
    ],
    controls: [
      ...(choice ? [choice.control] : []),
      ...(fear?.controls ?? []),
      abilityControl("ability", t("Dialog.ability"), lender),
    ],
  };
}

export function planInitiative(actor: DisciplinesActor, options: Options): Plan {
  const key = engine.INITIATIVE_DISCIPLINE;
  // Initiative is rolled against nobody, so whoever happens to be targeted ticks no penalty.
  const fear = fearOf(actor, engine.disciplineOf(key).ability, { ...options, targets: [] });
  const plan = planDiscipline(actor, key, options, [...actor.bonus.parts("initiative"), ...fear.parts]);
  return {
    ...plan,
    key: "initiative",
    label: namePhrase(ID, "initiative"),
    controls: [...fear.controls, ...plan.controls],
  };
}

export function planAttack(actor: DisciplinesActor, weapon: engine.Weapon, options: Options): Plan {
  const plan = planDiscipline(
    actor,
    engine.disciplineKey(weapon.ability, "offense"),
    options,
    actor.bonus.withWeapon("attack", weapon),
  );
  const lethal = optionalBoolean("lethal", options.lethal) ?? weapon.lethal;
  const limit = [{ key: "weapon", value: weapon.cap }, ...actor.bonus.withWeapon("cap", weapon)];
  const cap = Math.max(0, totalOf(limit));
  const profile: Profile = { kind: "weapon", cap, lethal, missesTire: settings.missesTire.value };
  const words = { label: t("disciplines.Dialog.lethal"), hint: t("disciplines.Dialog.lethalHint") };
  return {
    ...plan,
    attack: { profile, limit: limit.length > 1 ? limit : undefined },
    controls: [{ kind: "switch", name: "lethal", value: lethal, ...words }, ...plan.controls],
  };
}

export function planUnarmed(actor: DisciplinesActor, options: Options): Plan {
  return { ...planAttack(actor, engine.UNARMED, options), key: UNARMED, label: namePhrase(ID, UNARMED) };
}

export function planSocialAttack(actor: DisciplinesActor, options: Options): Plan {
  const plan = planDiscipline(actor, "chaOffense", options);
  const approach = requireChoice("approach", options.approach ?? "persuade", engine.APPROACHES);
  const cap = optionalInteger("cap", options.cap, engine.GEAR_NUMBERS) ?? null;
  const profile: Profile = { kind: "social", approach, cap };
  const nameOfApproach = (id: engine.Approach) => t(`disciplines.Approach.${id}.label`);
  const controls: Control[] = [
    {
      kind: "select",
      name: "approach",
      label: t("disciplines.Dialog.approach"),
      hint: t(`disciplines.Approach.${approach}.hint`),
      value: approach,
      choices: choicesOf(engine.APPROACHES, nameOfApproach),
    },
    {
      kind: "number",
      name: "cap",
      label: t("disciplines.Dialog.cap"),
      hint: t("disciplines.Dialog.capHint"),
      value: cap,
      optional: true,
      ...engine.GEAR_NUMBERS,
    },
  ];
  return {
    ...plan,
    title: plan.label,
    label: phrase(`disciplines.Approach.${approach}.label`),
    attack: { profile },
    controls: [...controls, ...plan.controls],
  };
}
