import type { CardButton, CardParts } from "../../contract/card-parts.ts";
import type { CheckRules, Remark } from "../../contract/check-rules.ts";
import { totalOf } from "../../engine/core/parts.ts";
import { requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/redux/index.ts";
import { choicesOf, type Control } from "../../forms/controls.ts";
import { hitPointHarm } from "../../harm/damage.ts";
import { counted, signed, t } from "../../platform/text.ts";
import { circumstanceControl, modesText } from "./checks.ts";
import { claimButtons, claimNotes, correctedClaim } from "./claims.ts";
import { ExplodingD10Roll } from "./exploding-d10-roll.ts";
import { settings } from "./settings.ts";
import type { Card, ReduxTypes } from "./types.ts";

function describeTargetNumber(check: engine.Check, base: number): string {
  const target = engine.finalTarget({ ...check, target: base }) ?? base;
  const shifts = (["circumstance", "gut"] as const).flatMap((key) => {
    const value = check[key];
    return value ? t(`redux.Card.${key}`, { value: signed(value) }) : [];
  });
  return t(`redux.Card.${shifts.length ? "againstShifted" : "against"}`, { target, base, shifts: shifts.join(", ") });
}

function remarks({ modes, penaltyDice }: engine.Check, { complication, fumble }: engine.Outcome): Remark[] {
  const hasPenalty = penaltyDice && !modes?.includes("routine");
  const said: [unknown, string, string][] = [
    [complication, t("redux.complication"), "fa-triangle-exclamation"],
    [fumble, t("redux.fumble"), "fa-triangle-exclamation"],
    [modes?.length, modesText(modes ?? []), "fa-sliders"],
    [hasPenalty, counted("redux.Card.penaltyDice", penaltyDice ?? 0), "fa-dice"],
  ];
  return said.flatMap(([applies, text, icon]) => (applies ? { text, icon } : []));
}

function gutControl({ gut }: engine.Check): Control {
  const choices = choicesOf(engine.GUT_CORRECTIONS, signed);
  return { kind: "select", name: "gut", label: t("redux.Dialog.gut"), value: gut ?? 0, choices };
}

export const rules: CheckRules<ReduxTypes> = {
  mechanic: engine.mechanic,
  Roll: ExplodingD10Roll,
  targetNumberField: "target",
  pointWorth: 0.5,
  targetNumberRange: engine.TARGET_RANGE,
  get ladder() {
    return settings.classic.value ? engine.CLASSIC_DIFFICULTIES : engine.DIFFICULTIES;
  },
  tones: {
    bunk: "worst",
    failure: "bad",
    flimsyFailure: "nearMiss",
    flimsySuccess: "nearHit",
    success: "good",
    cool: "great",
  },
  score: ({ total }) => total,
  isHopeless: ({ fumble }) => fumble === true,
  describeTargetNumber,
  remarks,
  sideOdds(check) {
    const { complication, fumble } = engine.odds(check);
    return [{ label: t(`redux.${check.classic ? "fumble" : "complication"}`), probability: fumble ?? complication }];
  },
  correctable: (check) => [circumstanceControl(check), ...(check.classic ? [] : [gutControl(check)])],

  bands: {
    ids: engine.RANGES,
    at: (metres, { near }) => engine.rangeAt(metres, near),
    defenceAt(defence, band, { classic }) {
      const range = requireChoice("range", band, engine.RANGES);
      const parts = [{ key: range, value: engine.shotTarget(range, classic) }, ...defence.parts.slice(1)];
      return { ...defence, parts, target: totalOf(parts) };
    },
  },
  harm(hit) {
    const { grade } = hit.result;
    if (!grade || !engine.isSuccess(grade)) return null;
    return hitPointHarm(hit, engine.gradeDamageParts(hit.attack.rolled, grade));
  },
};

/** One button for each correction but the one that stands. */
function gutButtons(card: Card): CardButton[] {
  const { gut, classic } = card.grading.check;
  const isGraded = card.targetNumber !== null || card.targetGradings.length > 0;
  if (!game.user.isGM || classic || !isGraded) return [];
  return engine.GUT_CORRECTIONS.filter((value) => value !== (gut ?? 0)).map((value) => ({
    id: `gut${value}`,
    label: t(value ? "redux.Card.gutButton" : "redux.Card.noGut", { value: signed(value) }),
    icon: value > (gut ?? 0) ? "fa-caret-up" : "fa-caret-down",
    run: () => card.correct({ check: { ...card.corrections?.check, gut: value } }),
  }));
}

export const card: CardParts<ReduxTypes> = {
  verdict(check) {
    const { grade, fumble } = (check.targetGradings[0] ?? check.grading).result;
    return fumble && !grade ? { label: t("redux.fumble"), tone: "bad" } : undefined;
  },
  notes: claimNotes,
  correctedSteps: correctedClaim,
  buttons: (check) => [...gutButtons(check), ...claimButtons(check)],
};
