import { abilitySwap } from "../../characters/skill-control.ts";
import { nameOf, namePhrase } from "../../contract/names.ts";
import { type Part, totalOf, withoutZeros } from "../../engine/core/parts.ts";
import { optionalInteger, requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/redux/index.ts";
import { choicesOf, type Control } from "../../forms/controls.ts";
import { t } from "../../platform/text.ts";
import type { ReduxActor, Subject } from "./actors.ts";
import type { ReduxWeapon } from "./items.ts";
import { ID, settings } from "./settings.ts";
import type { Options, Plan } from "./types.ts";

export interface WeaponProfile {
  /** Missing for a blow. */
  range?: engine.ShotRange;
}

/** The engine refuses whatever in these is not of its type. */
type Choices = Pick<engine.Check, "modes" | "penaltyDice" | "circumstance" | "gut" | "classic">;

export function modesText(modes: readonly engine.Mode[]): string {
  return modes.map((mode) => t(`redux.Mode.${mode}`)).join(" + ") || t("redux.Mode.standard");
}

export function circumstanceControl({ circumstance }: Choices): Control {
  const label = t("redux.Dialog.circumstance");
  return { kind: "number", name: "circumstance", label, value: circumstance ?? 0, optional: true, min: -99, max: 99 };
}

/** A Stat is Defaulting without being asked, so that mode is neither offered nor counted as chosen. */
function modeControls(check: engine.Check, isStat = false): Control[] {
  const offered = engine.MODES.filter((mode) => !isStat || (mode !== "defaulting" && mode !== "routine"));
  const modes = (check.modes ?? []).filter((mode) => offered.includes(mode));
  const choices = offered.map((mode) => ({
    value: mode,
    label: modesText([mode]),
    disabled: modes.some((chosen) => !engine.canCombine(chosen, mode)),
  }));
  const hint = check.modes?.map((mode) => t(`redux.ModeHint.${mode}`)).join(" ");
  return [
    { kind: "multi", name: "modes", label: t("redux.Dialog.modes"), value: modes, choices, hint },
    {
      kind: "number",
      name: "penaltyDice",
      label: t("redux.Dialog.penaltyDice"),
      value: check.penaltyDice ?? 0,
      optional: true,
      disabled: modes.includes("routine"),
      min: 0,
      max: engine.MAX_DICE,
    },
  ];
}

export function planTask(actor: ReduxActor, subject: Subject, options: Options, further: Part[] = []): Plan {
  const { ability, control } = abilitySwap(ID, engine.STATS, subject.stat, options);
  const { modes: chosen, penaltyDice, circumstance, gut, classic = settings.classic.value } = options as Choices;
  const modes = subject.isStat && !classic ? engine.modesWithoutSkill(chosen) : (chosen ?? []);
  const { check: basis, working } = actor.basisOf({ ...subject, stat: ability }, further);
  const check: engine.Check = { ...basis, modes, penaltyDice, circumstance, gut, classic };
  // A macro may give any field of the check, and the working must then show what it gave.
  for (const field of ["skill", "stat"] as const) {
    check[field] = optionalInteger(field, options[field]) ?? basis[field];
    working[field].push(...withoutZeros([{ key: "modifier", value: check[field] - basis[field] }]));
  }
  return {
    key: subject.key,
    label: subject.label,
    img: subject.img,
    check,
    parts: engine.partsOf(check, working),
    controls: [
      ...(classic ? [] : modeControls(check, subject.isStat)),
      circumstanceControl(check),
      ...(subject.isStat ? [] : [control]),
    ],
    alternatives: engine.alternativesTo(check, !subject.isStat).map((other) => ({
      label: modesText(other.modes),
      check: other,
      options: { modes: other.modes },
      isChosen: engine.modeBits(other.modes) === engine.modeBits(modes),
    })),
  };
}

export function planInitiative(actor: ReduxActor, options: Options): Plan {
  const subject = actor.subjectOrUntrained(engine.SKILL_KEYS.reactions);
  const plan = planTask(actor, subject, options, actor.bonus.parts("initiative"));
  return { ...plan, key: "initiative", label: namePhrase(ID, "initiative") };
}

export function planAttack(actor: ReduxActor, weapon: ReduxWeapon, options: Options): Plan {
  const task = planTask(
    actor,
    actor.subjectOrUntrained(weapon.skill),
    options,
    actor.bonus.withWeapon("attack", weapon),
  );
  const range = weapon.ranged ? requireChoice("range", options.range ?? engine.RANGES[0], engine.RANGES) : undefined;
  const profile: WeaponProfile = { range };
  const plan = {
    ...task,
    label: weapon.label,
    img: weapon.parent.img ?? undefined,
    attack: {
      profile,
      band: options.range ? range : undefined,
      damage: { formula: weapon.damage, parts: actor.bonus.withWeapon("damage", weapon) },
    },
  };
  if (!range) return plan;
  const targetAt = (distance: engine.ShotRange) => engine.shotTarget(distance, task.check.classic);
  const choices = choicesOf(engine.RANGES, (id) => `${nameOf(ID, id)} (${targetAt(id)})`);
  const control: Control = { kind: "select", name: "range", label: t("redux.Dialog.range"), value: range, choices };
  // Targets of a weapon that has a range each get a band of their own.
  const isByTarget = weapon.range.far > 0 && !!options.targets?.length && !options.range;
  return { ...plan, target: targetAt(range), controls: [...(isByTarget ? [] : [control]), ...(task.controls ?? [])] };
}

/** What is added to the die in a standard check. */
export function standardParts(actor: ReduxActor, subject: Subject): { total: number; parts: Part[] } {
  const { check, working } = actor.basisOf(subject);
  const parts = engine.partsOf(check, working);
  return { total: totalOf(parts), parts };
}
