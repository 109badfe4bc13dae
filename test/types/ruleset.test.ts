import { beforeAll, expect, test } from "vitest";
import { compile, twinsOf } from "./compile.ts";

const PRELUDE = `
  import type { CheckCard } from "src/checks/check-card.ts";
  import { D20Roll } from "src/contract/d20-roll.ts";
  import { defineRuleset, type RulesetDefinition } from "src/contract/define-ruleset.ts";
  import { add, set, storedField } from "src/history/changes.ts";
  import { postCard } from "src/platform/messages.ts";
  import { ReduxActor, ReduxNpc } from "src/rulesets/redux/actors.ts";
  import { ExplodingD10Roll } from "src/rulesets/redux/exploding-d10-roll.ts";
  import type { Card, Options, ReduxTypes } from "src/rulesets/redux/types.ts";
  import { SanctionedNpc } from "src/rulesets/sanctioned/actors.ts";
  import type { Card as SanctionedCard } from "src/rulesets/sanctioned/types.ts";
  declare const redux: RulesetDefinition<ReduxTypes>;
  declare const actor: ReduxActor;
  declare const options: Options;
  declare const card: Card;
  declare const sanctionedCard: SanctionedCard;
  const { tones } = redux.rules;
`;
const withRules = (rule) => `defineRuleset<ReduxTypes>({ ...redux, rules: { ...redux.rules, ${rule} } })`;

const CASES = [
  ["the wrong Roll class", withRules("Roll: _"), "ExplodingD10Roll", "D20Roll"],
  ["a misspelt field for the target number", withRules(`targetNumberField: "_"`), "target", "difficulty"],
  ["a misspelt grade in the tones", withRules(`tones: { ...tones, _: "great" }`), "cool", "kool"],
  ["a misspelt grade on a card", `card.grading.result.grade === "_"`, "flimsySuccess", "flimsySucess"],
  [
    "another ruleset's actor",
    `defineRuleset<ReduxTypes>({ ...redux, actors: { ...redux.actors, npc: { type: "x", model: _ } } })`,
    "ReduxNpc",
    "SanctionedNpc",
  ],
  ["another ruleset's id", `defineRuleset<ReduxTypes>({ ...redux, id: "_" })`, "redux", "sanctioned"],
  [
    "a grade that has no words",
    `interface Own extends Omit<ReduxTypes, "words"> { words: _ }; defineRuleset<Own>({} as Omit<RulesetDefinition<Own>, "missingWords">)`,
    `ReduxTypes["words"]`,
    `Omit<ReduxTypes["words"], "Grade">`,
  ],
  ["a misspelt bonus", `actor.bonus.parts("_")`, "attack", "atack"],
  ["another ruleset's bonus", `actor.bonus.withWeapon("_", undefined)`, "damage", "cap"],
  ["a misspelt option", `options._`, "penaltyDice", "penaltyDie"],
  ["another ruleset's option", `options._`, "gut", "approach"],
  [
    "a misspelt field of a new card",
    `postCard<CheckCard>({ type: "check", title: "", system: { _: [] } }, "public")`,
    "faces",
    "facse",
  ],
  ["a misspelt field of a ruleset's card", `sanctionedCard.extra._`, "reminders", "reminder"],
  ["a misspelt correction", `card.correct({ check: { _: 1 } })`, "gut", "guts"],
  ["a misspelt path of a change", `add(actor, "_", 1)`, "stats.body", "stats.bdy"],
  ["a change to a derived value", `add(actor, "_", 1)`, "hp.damage", "hp.value"],
  ["a switch set on a number", `set(actor, "stats.body", _)`, "5", "true"],
  ["a misspelt field of a rule", `storedField(actor, "_")`, "hp.damage", "hp.damages"],
].map(twinsOf(PRELUDE));

let errors: string[][];
beforeAll(() => {
  errors = compile(CASES.flatMap(({ twins }) => twins));
}, 240_000);

test.each(CASES)("$name does not compile, and its twin does", ({ index }) => {
  const [good, bad] = errors.slice(index * 2);
  expect(good).toEqual([]);
  expect(bad).toEqual([
    expect.stringMatching(/not assignable to|does not exist|no overlap|only specify known|is missing/),
  ]);
});
