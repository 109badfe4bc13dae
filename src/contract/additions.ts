import { additionsSchema, shaped, type Additions } from "../engine/custom/schema.ts";
import { SharedSetting } from "../platform/shared-setting.ts";
import type { CheckRules } from "./check-rules.ts";
import type { Ruleset } from "./ruleset.ts";

export const NO_ADDITIONS: Additions = { ladder: [], groups: [], weaponClasses: [], pools: [], texts: [] };

interface Step {
  rulesetId: string;
  additions: Partial<Additions>;
}

/** What the GM has added to each ruleset, by its id. A step holds only the lists that were edited. */
export const houseRules = new SharedSetting<{ byRuleset?: Record<string, Partial<Additions>> }, Step>(
  "houseRules",
  { byRuleset: {} },
  ({ byRuleset = {} }, { rulesetId, additions }) => ({
    byRuleset: { ...byRuleset, [rulesetId]: { ...byRuleset[rulesetId], ...additions } },
  }),
);

/** Every actor asks whenever it is prepared. */
const known = new Map<string, Additions>();

export function forgetHouseRules(): void {
  known.clear();
}

export function additionsOf({ id, additions }: Pick<Ruleset, "id" | "additions">): Additions {
  // A macro can store anything in a setting.
  const read =
    additions ?? known.get(id) ?? shaped(additionsSchema, houseRules.value.byRuleset?.[id]).value ?? NO_ADDITIONS;
  if (!additions) known.set(id, read);
  return read;
}

/** A ruleset's rules, with the GM's ladder in place of its own if there is one. */
export function withHouseLadder(ruleset: Ruleset): CheckRules {
  const { rules } = ruleset;
  const ladder = () => (additionsOf(ruleset).ladder.length ? additionsOf(ruleset).ladder : rules.ladder);
  // Getters stay getters, and a module that spreads these rules into its own gets them all.
  const members = { ...Object.getOwnPropertyDescriptors(rules), ladder: { get: ladder, enumerable: true } };
  return Object.create(rules, members) as CheckRules;
}
