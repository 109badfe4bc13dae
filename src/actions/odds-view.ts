import { sum } from "../engine/core/numbers.ts";
import { withTarget, type Tone } from "../models/check.ts";
import type { Ruleset } from "../models/ruleset.ts";
import { percent, term } from "../platform/text.ts";

export interface OddsView {
  label: string;
  success: string;
  grades: { label: string; tone: Tone | undefined; chance: string; share: string }[];
  besides: { label: string; chance: string }[];
}

/** One stacked bar of the exact chance of each grade. */
export function oddsView({ id, rules }: Ruleset, label: string, check: object, target: number): OddsView {
  const { mechanic } = rules;
  const aimed = withTarget(rules, check, target);
  const odds = mechanic.odds(aimed).grades;
  const possible = mechanic.grades
    .map((grade) => ({ grade, chance: odds[grade] ?? 0 }))
    .filter(({ chance }) => chance > 0);
  return {
    label,
    success: percent(sum(possible.filter(({ grade }) => mechanic.isSuccess(grade)).map(({ chance }) => chance))),
    grades: possible.map(({ grade, chance }) => ({
      label: term(id, `Grade.${grade}`),
      tone: rules.tones[grade],
      chance: percent(chance),
      share: (chance * 100).toFixed(3),
    })),
    besides: (rules.sideOdds?.(aimed) ?? []).map((side) => ({ label: side.label, chance: percent(side.probability) })),
  };
}
