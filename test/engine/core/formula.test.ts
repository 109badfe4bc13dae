import fc from "fast-check";
import { expect, it } from "vitest";
import { averageDamage } from "../../../src/engine/core/formula-odds.ts";
import { formatDamage, parseDamage } from "../../../src/engine/core/formula.ts";
import { readDamageLink } from "../../../src/engine/core/links.ts";

it.each([
  ["2d6x", "2d6x6"],
  ["2D6!", "2d6x6"],
  ["d10X10 + 2", "1d10x10 + 2"],
  ["4d6kh3", "4d6kh3"],
  ["2d20 KL", "2d20kl1"],
  ["3d8k2-1", "3d8kh2 - 1"],
  ["1d6+@str", "1d6 + @str"],
  ["@firstAid + d4 - @dex", "1d4 + @firstAid - @dex"],
])("reads %j as %j", (typed, written) => {
  expect(formatDamage(parseDamage(typed))).toBe(written);
});

it.each([
  ["3d1x", "badExplosion"],
  ["2d6kh3", "badKeep"],
  ["2d6kl0", "badKeep"],
  ["1d6 + @system.hp.value", "badDamage"],
  ["1d6 + alert(1)", "badDamage"],
  ["(@str)d6", "badDamage"],
])("refuses %j", (typed, code) => {
  expect(() => parseDamage(typed)).toThrow(expect.objectContaining({ code }));
});

it("refuses an owner's value in a link, which has no owner", () => {
  expect(() => readDamageLink("@str + 2d6")).toThrow(expect.objectContaining({ code: "noOwnerValues" }));
});

it("gives the known means", () => {
  // An exploding d6 is 3.5 / (5/6), and the best three of four d6 are 15869 / 1296.
  const means = ["2d6 + 1", "1d6x", "4d6kh3"].map((text) => averageDamage(parseDamage(text)));
  expect(means).toEqual([8, 4.2, 15869 / 1296].map((mean) => expect.closeTo(mean, 9)));
});

it("agrees with going through every roll of kept dice", () => {
  const rolls = (count, sides) =>
    count
      ? rolls(count - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [face + 1, ...rest]))
      : [[]];
  const small = (max) => fc.integer({ min: 1, max });
  const property = fc.property(small(4), small(6), small(4), fc.boolean(), (count, sides, kept, highest) => {
    fc.pre(kept <= count);
    const totals = rolls(count, sides).map((faces) =>
      faces
        .sort((a, b) => (highest ? b - a : a - b))
        .slice(0, kept)
        .reduce((a, b) => a + b),
    );
    const mean = totals.reduce((a, b) => a + b) / totals.length;
    expect(averageDamage(parseDamage(`${count}d${sides}k${highest ? "h" : "l"}${kept}`))).toBeCloseTo(mean, 9);
  });
  fc.assert(property, { seed: 1 });
});
