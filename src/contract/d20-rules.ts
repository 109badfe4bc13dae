import { d20, type D20Check, type D20Outcome } from "../engine/core/d20.ts";
import { numeral, term } from "../platform/text.ts";
import type { CheckRules } from "./check-rules.ts";
import { D20Roll } from "./d20-roll.ts";
import type { RulesetTypes } from "./types.ts";

/** The types of a ruleset that rolls a d20. */
export interface D20Types extends RulesetTypes {
  check: D20Check;
  result: D20Outcome;
}

/** All that the three d20 rulesets share. */
export function d20Rules(rulesetId: string): Omit<CheckRules<D20Types>, "ladder" | "harm"> {
  return {
    mechanic: d20,
    Roll: D20Roll,
    targetNumberField: "target",
    targetNumberRange: { min: -99, max: 999 },
    tones: { failure: "bad", success: "good" },
    score: ({ total }) => total,
    describeTargetNumber: (_check, target) => term(rulesetId, "Card.against", { target: numeral(target) }),
    remarks: ({ take }) => (take ? [{ text: term(rulesetId, "Card.took", { take }), icon: "fa-hourglass-half" }] : []),
  };
}
