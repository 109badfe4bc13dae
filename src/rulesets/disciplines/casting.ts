import { D20Roll } from "../../contract/d20-roll.ts";
import { d20, type D20Check } from "../../engine/core/d20.ts";
import { totalOf } from "../../engine/core/parts.ts";
import { optionalBoolean } from "../../engine/core/problems.ts";
import * as engine from "../../engine/disciplines/index.ts";
import type { Control } from "../../forms/controls.ts";
import { say } from "../../platform/phrases.ts";
import { signed, t } from "../../platform/text.ts";
import { canSeeTargetNumber } from "../../table/secrets.ts";
import type { DisciplinesActor } from "./actors.ts";
import type { Profile } from "./attack-wounds.ts";
import { planDiscipline } from "./checks.ts";
import type { DisciplinesSpell } from "./items.ts";
import { settings } from "./settings.ts";
import type { Options, Plan } from "./types.ts";
import { disciplinePhrase } from "./words.ts";

/** The check of a spell that wounds is its attack, and carries the casting with it. Any other spell's check is the casting. */
export interface SpellCheck extends D20Check {
  casting?: {
    ability: engine.Ability;
    casterLevel: number;
    /** The use modifier less the check's own, so that a later modifier reaches both rolls. */
    offset: number;
    hasOwnDice: boolean;
  };
  /** Missing when the check's own target number is the casting's. */
  castingDifficulty?: number;
  /** The GM has turned a failed social attack on its speaker. */
  backlash?: boolean;
}

/** What the card keeps of the casting's dice. */
export interface CastingDice {
  castingFaces?: number[];
}

export function planSpell(actor: DisciplinesActor, spell: DisciplinesSpell, options: Options): Plan {
  const { track, cap, level, magic } = spell;
  const ability = engine.CASTING_ABILITIES[magic];
  const use = planDiscipline(actor, engine.disciplineKey(ability, "use"), options);
  const casting = { ability, casterLevel: actor.character.level, offset: 0, hasOwnDice: false };
  const warnings = engine.castingWarnings(actor.character, magic);
  const castingNote = (difficulty: number) =>
    t("disciplines.Dialog.casting", { discipline: say(use.label), modifier: signed(totalOf(use.parts)), difficulty });
  if (track === "none") {
    const target = engine.spellDifficulty(level);
    return {
      ...use,
      warnings: [...(use.warnings ?? []), ...warnings],
      check: { ...use.check, casting },
      target,
      notes: canSeeTargetNumber(options) ? [castingNote(options.target ?? target)] : [],
      ladder: [],
    };
  }

  const plan = planDiscipline(actor, engine.disciplineKey(ability, "offense"), options, actor.bonus.parts("attack"));
  const fullEffect = optionalBoolean("fullEffect", options.fullEffect) ?? spell.fullEffect;
  const profile: Profile = {
    kind: "spell",
    track,
    defence: spell.defence === "track" ? track : spell.defence,
    cap,
    fullEffect,
  };
  const difficulties = { plain: engine.spellDifficulty(level), full: engine.spellDifficulty(level, true) };
  const words = {
    label: t("disciplines.Dialog.fullEffect"),
    hint: t("disciplines.Dialog.fullEffectHint", difficulties),
  };
  return {
    ...plan,
    check: {
      ...plan.check,
      casting: {
        ...casting,
        offset: totalOf(use.parts) - totalOf(plan.parts),
        hasOwnDice: !settings.oneRollCasting.value,
      },
      castingDifficulty: engine.spellDifficulty(level, fullEffect),
    },
    attack: { profile },
    notes: [castingNote(engine.spellDifficulty(level, fullEffect))],
    warnings: [...(plan.warnings ?? []), ...warnings],
    controls: [{ kind: "switch", name: "fullEffect", value: fullEffect, ...words }, ...plan.controls],
  };
}

function useCheck({ modifier, dice, casting }: SpellCheck): D20Check {
  return { modifier: modifier + (casting?.offset ?? 0), dice };
}

export async function rollCasting(
  check: SpellCheck,
  faces: number[],
  evaluation: Roll.Options,
): Promise<{ extra: CastingDice; rolls: Roll[] }> {
  if (!check.casting?.hasOwnDice) return { extra: check.casting ? { castingFaces: faces } : {}, rolls: [] };
  const roll = D20Roll.fromCheck(useCheck(check));
  await roll.evaluate(evaluation);
  return { extra: { castingFaces: roll.faces }, rolls: [roll] };
}

/** How the casting went, or null if the check is not a spell's or has no DC. */
export function castingOf(check: SpellCheck, { castingFaces: faces }: CastingDice) {
  const difficulty = check.castingDifficulty ?? check.target;
  if (!check.casting || !faces || typeof difficulty !== "number") return null;
  const use = useCheck(check);
  const casting = { ...check.casting, difficulty, total: d20.resolve(use, faces).total };
  return { ...casting, ...engine.resolveCasting(casting), faces, modifier: use.modifier };
}

/** The casting of an attack spell that failed, whose attack roll then counts for nothing. */
export function failedCasting(check: SpellCheck, dice: CastingDice) {
  const casting = check.castingDifficulty === undefined ? null : castingOf(check, dice);
  if (!casting || casting.works) return null;
  const { ability, difficulty: target, faces, modifier } = casting;
  const key = engine.disciplineKey(ability, "use");
  const parts = [{ key, wording: disciplinePhrase(key), value: modifier }];
  return { check: { ...useCheck(check), target }, target, faces, parts };
}

export function castingOdds(check: SpellCheck): { label: string; probability: number }[] {
  const difficulty = check.castingDifficulty ?? check.target;
  if (!check.casting || typeof difficulty !== "number") return [];
  const { grades } = engine.castingOdds(useCheck(check), { difficulty, casterLevel: check.casting.casterLevel });
  const casting = engine.CASTING_GRADES.toReversed().map((grade) => ({
    label: t(`disciplines.Casting.${grade}`),
    probability: grades[grade],
  }));
  if (check.castingDifficulty === undefined) return casting;
  const both = engine.chanceOfBoth(1 - grades.failed, d20.odds(check).grades.success, !check.casting.hasOwnDice);
  return [...casting, { label: t("disciplines.Casting.worksAndHits"), probability: both }];
}

export function castingCorrections({ castingDifficulty: value }: SpellCheck): Control[] {
  const label = t("disciplines.Dialog.castingDifficulty");
  return value === undefined ? [] : [{ kind: "number", name: "castingDifficulty", label, value, min: 0, max: 999 }];
}
