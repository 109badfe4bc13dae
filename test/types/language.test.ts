import { beforeAll, expect, test } from "vitest";
import { compile, twinsOf } from "./compile.ts";

const PRELUDE = `
  import { keyFromData, type KeysOf, type RulesetKey, type RulesetWords } from "src/platform/language.ts";
  import { Refusal } from "src/platform/notify.ts";
  import { phrase } from "src/platform/phrases.ts";
  import { counted, t, term } from "src/platform/text.ts";
  declare const anyText: string;
  declare const grade: "success" | "failure";
  type Tarot = RulesetWords<{ SKILLWRIGHT: { tarot: { Suit: { cups: string } } } }, "tarot">;
`;

const CASES = [
  ["a misspelt key", `t("_")`, "Card.copied", "Card.copeid"],
  ["a group in place of a key", `t("_")`, "Grade.success", "Grade"],
  ["a misspelt refusal", `new Refusal("_")`, "Roll.notOwner", "Roll.notOwer"],
  ["a misspelt phrase", `phrase("_")`, "Call.unseen", "Call.unsen"],
  ["a ruleset's misspelt key", `t("_")`, "redux.fumble", "redux.fumbel"],
  ["a ruleset's misspelt term", `term("redux", "_")`, "fumble", "fumbel"],
  ["another ruleset's term", `term("_", "fumble")`, "redux", "sanctioned"],
  ["a misspelt term of a module's ruleset", `term("tarot", "_")`, "Card.hit", "Card.hti"],
  ["a misspelt term of any ruleset", `term(anyText, "_")`, "Card.hit", "Card.hti"],
  ["a key with no plural forms in counted", `counted("_", 2)`, "Effects.rounds", "Card.copied"],
  ["a group with no plural forms in counted", `counted("_", 2)`, "Npc.created", "Grade"],
  ["a misspelt key built from a union", "t(`_.${grade}`)", "Grade", "Grades"],
  ["text that is not marked as data", `t(_)`, "keyFromData(anyText)", "anyText"],
  ["a misspelt RulesetKey", `const key: RulesetKey<"redux"> = "_"`, "fumble", "fumbel"],
  ["a misspelt key of a module's own words", `const key: KeysOf<Tarot> = "_"`, "Suit.cups", "Suit.caps"],
].map(twinsOf(PRELUDE));

let errors: string[][];
beforeAll(() => {
  errors = compile(CASES.flatMap(({ twins }) => twins));
}, 240_000);

test.each(CASES)("$name does not compile, and its twin does", ({ index }) => {
  const [good, bad] = errors.slice(index * 2);
  expect(good).toEqual([]);
  expect(bad).toEqual([expect.stringContaining("is not assignable to")]);
});
