import { d20, type D20Check, type D20Outcome } from "../engine/core/d20.ts";
import { numeral, term } from "../platform/text.ts";
import type { CheckRules } from "./check.ts";
import { D20Roll } from "./d20-roll.ts";

export type D20Rules = CheckRules<D20Check, D20Outcome>;

/** All that the three d20 rulesets share. */
export function d20Rules(ruleset: string, own: Pick<D20Rules, "ladder" | "harm"> & Partial<D20Rules>): D20Rules {
  return {
    mechanic: d20,
    Roll: D20Roll,
    targetField: "target",
    targetRange: { min: -99, max: 999 },
    tones: { failure: "bad", success: "good" },
    score: ({ total }) => total,
    describeTarget: (_check, target) => term(ruleset, "Card.against", { target: numeral(target) }),
    remarks: ({ take }) => (take ? [{ text: term(ruleset, "Card.took", { take }), icon: "fa-hourglass-half" }] : []),
    ...own,
  };
}
