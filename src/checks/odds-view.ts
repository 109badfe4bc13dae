import { type Tone, withTargetNumber } from "../contract/check-rules.ts";
import { gradeName } from "../contract/names.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { sum } from "../engine/core/numbers.ts";
import { RuleError } from "../engine/core/problems.ts";
import { explain } from "../platform/notify.ts";
import { percent } from "../platform/text.ts";

export interface OddsView {
  label: string;
  success: string;
  grades: { label: string; tone: Tone | undefined; chance: string; share: string }[];
  besides: { label: string; chance: string }[];
}

/** One stacked bar of the exact chance of each grade, against one of these equally likely target numbers. */
export function oddsView(ruleset: Ruleset, label: string, check: object, targets: number[]): OddsView {
  try {
    return exactOddsView(ruleset, label, check, targets);
  } catch (error) {
    if (!(error instanceof RuleError && error.code === "oddsTooLarge")) throw error;
    return { label: explain(error), success: "?", grades: [], besides: [] };
  }
}

function exactOddsView({ id, rules }: Ruleset, label: string, check: object, targets: number[]): OddsView {
  const { mechanic } = rules;
  const aimed = targets.map((target) => withTargetNumber(rules, check, target));
  const odds = aimed.map((each) => mechanic.odds(each).grades);
  const sides = aimed.map((each) => rules.sideOdds?.(each) ?? []);
  const mean = (chances: (number | undefined)[]) => sum(chances.map((chance) => chance ?? 0)) / targets.length;
  const possible = mechanic.grades
    .map((grade) => ({ grade, chance: mean(odds.map((each) => each[grade])) }))
    .filter(({ chance }) => chance > 0);
  return {
    label,
    success: percent(sum(possible.filter(({ grade }) => mechanic.isSuccess(grade)).map(({ chance }) => chance))),
    grades: possible.map(({ grade, chance }) => ({
      label: gradeName(id, grade),
      tone: rules.tones[grade],
      chance: percent(chance),
      share: (chance * 100).toFixed(3),
    })),
    besides: (sides[0] ?? []).map((side, index) => ({
      label: side.label,
      chance: percent(mean(sides.map((each) => each[index]?.probability))),
    })),
  };
}
