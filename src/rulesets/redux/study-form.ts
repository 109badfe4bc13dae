import type { ActorModel } from "../../characters/actor.ts";
import { listedSkills } from "../../characters/skill-list.ts";
import { nameOf } from "../../contract/names.ts";
import { rulesetById } from "../../contract/registry.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import { type Range, requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/redux/index.ts";
import { type Choice, choicesOf, type Control, type FormValues, numberIn, textIn } from "../../forms/controls.ts";
import type { KeyIn } from "../../platform/language.ts";
import { compareText, t } from "../../platform/text.ts";
import { ID } from "./settings.ts";

export function studySelect(name: KeyIn<"redux.Study">, choices: Choice[], value = choices[0]?.value ?? ""): Control {
  return { kind: "select", name, label: t(`redux.Study.${name}`), value, choices };
}

export function studyNumber(name: KeyIn<"redux.Study">, value: number, range: Range, fractions = false): Control {
  return { kind: "number", name, label: t(`redux.Study.${name}`), value, ...range, fractions };
}

/** An actor's skills or, for the whole party, the campaign's. */
export function skillChoices(actor: ActorModel | null): Choice[] {
  const skills = actor?.heldSkills.values() ?? listedSkills(rulesetById(ID));
  return Array.from(skills, ({ key, label }) => ({ value: key, label })).sort((a, b) => compareText(a.label, b.label));
}

/** How long, how hard and how well. The first period is the usual one. */
export function studyControls<Period extends engine.Period>(
  periods: readonly Period[],
  nameOfPeriod: (period: Period) => string,
  values: FormValues,
): Control[] {
  const stats = [{ value: "", label: t("redux.Study.usualStat") }, ...choicesOf(engine.STATS, (id) => nameOf(ID, id))];
  const place = studySelect(
    "place",
    choicesOf(engine.PLACES, (id) => t(`redux.Place.${id}`)),
  );
  return [
    studySelect("period", choicesOf(periods, nameOfPeriod)),
    studyNumber("count", 1, engine.COUNT_RANGE, true),
    { ...studyNumber("pace", 1, engine.PACE_RANGE, true), hint: t("redux.Study.paceHint") },
    { ...place, disabled: engine.isExposure(studyIn(values).period) },
    studySelect("stat", stats),
    ...engine.CONDITIONS.map((condition) => studyNumber(condition, 0, engine.CONDITION_RANGE)),
  ];
}

export function studyIn(values: FormValues): engine.Study {
  return {
    period: requireChoice("period", values.period ?? "week", engine.PERIODS),
    place: requireChoice("place", values.place ?? engine.PLACES[0], engine.PLACES),
    count: numberIn(values, "count", 1),
    pace: numberIn(values, "pace", 1),
    ...recordOf(engine.CONDITIONS, (condition) => numberIn(values, condition, 0)),
  };
}

export function statIn(values: FormValues, usual: engine.Stat): engine.Stat {
  return requireChoice("stat", textIn(values, "stat") || usual, engine.STATS);
}
