import fc from "fast-check";
import { expect, it } from "vitest";
import { RuleError } from "../../../src/engine/core/problems.ts";
import { expressionOver, scopeOf, wholeOf } from "../../../src/engine/custom/expression.ts";

const VALUES = { str: 14, dex: -3, stärke: 2 };
const valueOf = (formula: string) => expressionOver(formula, Object.keys(VALUES)).evaluate(scopeOf(VALUES));

it.each([
  ["2 + 3 * 4", 14],
  ["10 - 4 - 3", 3],
  ["10 - (4 - 3)", 9],
  ["floor((STR - 10) / 3)", 1],
  ["2 × stärke − 1", 3],
  ["(str > 10) + (dex > 10)", 1],
  ["!0 + !str", 1],
  ["str && dex", 1],
  ["0 && 1 / 0", 0],
  ["dex < 0 ? abs(dex) : 1 / 0", 3],
  ["max (1, str, 3) % 5", 4],
  ["round(2.5) + ceil(.1)", 4],
])("%s is %d", (formula, value) => expect(valueOf(formula)).toBe(value));

it.each([
  ...["str dex", "1 2", "max(1 2)", "1, 2", "(1, 2)", "()", "max()", "floor(1, 2)", "2d6", "str.length", "str[0]"],
  ...["'a'", "alert(1)", "this", "null", "str = 1", "1 +", "2 ** 3", "1 << 2", "1 | 2", "2(3)", "1; 2", "(1)(2)"],
  ...["max(1 (2))", "max((1) (2))", "max(,1)", "1 ? 2", "max(1,,2)"],
])("cannot read %s", (formula) => {
  expect(() => valueOf(formula)).toThrow(expect.objectContaining({ code: "unreadableFormula" }));
});

it.each([
  [" ", { code: "blankFormula" }],
  ["(".repeat(5000), { code: "formulaTooLong" }],
  ["1 / (str - 14)", { code: "divisionByZero" }],
  ["1e300 * 1e300", { code: "formulaOverflows" }],
  ["strr", { code: "unknownName", details: { name: "strr", suggestion: "str" } }],
  ["constructor", { code: "unknownName" }],
])("explains mistake %#", (formula, error) => expect(() => valueOf(formula)).toThrow(expect.objectContaining(error)));

it("rounds down, but not for the error of a binary fraction", () => {
  expect([2.9, -2.1, 0.57 * 100, -0].map(wholeOf)).toEqual([2, -3, 57, 0]);
});

const SIGNS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "<": (a, b) => +(a < b),
  "==": (a, b) => +(a === b),
  "||": (a, b) => +Boolean(a || b),
};

it("agrees with the tree that a formula was written from", () => {
  const { tree } = fc.letrec<{ tree: [string, number] }>((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...Object.entries({ ...VALUES, 0: 0, 7: 7 })),
      fc
        .tuple(tie("tree"), fc.constantFrom(...Object.keys(SIGNS)), tie("tree"))
        .map(([[a, x], sign, [b, y]]) => [`(${a} ${sign} ${b})`, SIGNS[sign](x, y)]),
      fc.tuple(tie("tree"), tie("tree")).map(([[a, x], [b, y]]) => [`-min(${a}, ${b})`, -Math.min(x, y)]),
    ),
  }));
  fc.assert(
    fc.property(tree, ([text, value]) => valueOf(text) === value),
    { seed: 1, numRuns: 1000 },
  );
});

it("gives a finite number or a clear refusal for any text", () => {
  const pieces = [..."()+-*/%!?:,.<>=&| 019e'[]`$_", "str", "max(", "floor(", "__proto__", "&&", ">=", "true", "1e308"];
  const text = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(text, (formula) => {
      try {
        return Number.isFinite(valueOf(formula));
      } catch (error) {
        return error instanceof RuleError;
      }
    }),
    { seed: 1, numRuns: 10_000 },
  );
});
