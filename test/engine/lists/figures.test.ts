import fc from "fast-check";
import { expect, test } from "vitest";
import * as disciplines from "../../../src/engine/disciplines/index.ts";
import { readPrice, readRange, readWeight, writeRange } from "../../../src/engine/lists/figures.ts";
import * as lists from "../../../src/engine/lists/index.ts";
import { listColumns } from "../../../src/engine/skillTwenty/index.ts";

const COINS = [
  { name: "gp", worth: 100 },
  { name: "cp", worth: 1 },
];
const weapons = (text, coins?) => {
  const columns = listColumns.weapons.map((column) => (column.kind === "money" ? { ...column, coins } : column));
  return lists.read(text, columns);
};

test.each([
  ["30/120 ft", 30, 120, "ft"],
  ["30 ft / 120 ft", 30, 120, "ft"],
  ["50 m", 50, 50, "m"],
  ["50", 50, 50, "m"],
  ["1,5", 1.5, 0, "m"],
  ["10 feet", 10, 0, "ft"],
  ["reach 8 m", 8, 0, "m"],
  ["100 yards", 91.44, 91.44, "m"],
  ["0.5/2 km", 500, 2000, "m"],
  ["Melee", 0, 0, "m"],
])("the range %s", (text, near, far, units) => expect(readRange(text, "Range")).toEqual({ near, far, units }));

test.each(["far", "120/30 ft", "6 squares", "-5", "1,000 m", "1/2/3", "30 ft / 120 m"])(
  "the range %s is refused",
  (text) => expect(() => readRange(text, "Range")).toThrow(text),
);

test("a range reads back as it was written", () => {
  const length = fc.integer({ min: 1, max: 99_999 }).map((hundredths) => hundredths / 100);
  fc.assert(
    fc.property(length, length, fc.boolean(), fc.constantFrom("m", "ft"), (a, b, isReach, units) => {
      const range = { near: Math.min(a, b), far: isReach ? 0 : Math.max(a, b), units };
      expect(readRange(writeRange(range), "Range")).toEqual(range);
    }),
  );
});

test("a weight may have a unit, and one that could be thousands is refused", () => {
  expect(["3", "1,5 kg", "2 lb.", "0.125"].map((text) => readWeight(text, "Weight"))).toEqual([3, 1.5, 2, 0.125]);
  for (const text of ["1,000", "-1", "heavy"]) expect(() => readWeight(text, "Weight")).toThrow(text);
});

test("a price is in the campaign's coins, and a number alone is in the smallest", () => {
  expect(["2 gp 5 cp", "1.5 gp", "40"].map((text) => readPrice(text, "Price", COINS))).toEqual([205, 150, 40]);
  expect(["$40", "40 credits"].map((text) => readPrice(text, "Price"))).toEqual([40, 40]);
  for (const text of ["3 sp", "0.5 cp", "1,000 gp", "-4"]) expect(() => readPrice(text, "Price", COINS)).toThrow(text);
});

test("a unit in a heading goes to each bare number under it, and a bad figure stops only its row", () => {
  const text =
    "Name,Skill,Damage,Cost (gp),Wt,Range (ft)\nBow,Bows,1d6,2,1.5,30/120\nDart,Bows,1d4,5 cp,,6 m\nAxe,Axes,1d8,cheap,1,";
  const { rows, errors } = weapons(text, COINS);
  expect(rows.map(({ system }) => system)).toMatchObject([
    { price: 200, weight: 1.5, range: { near: 30, far: 120, units: "ft" } },
    { price: 5, range: { near: 6, far: 6, units: "m" } },
  ]);
  expect(errors.map(({ row, code }) => [row, code])).toEqual([[4, "badPrice"]]);
  expect(weapons(lists.write(rows, listColumns.weapons), COINS).rows.map(({ system }) => system)).toMatchObject(
    rows.map(({ system: { price, range } }) => ({ price, range })),
  );
});

test("in Disciplines a Weight of words is the weapon's heft, and one of numbers is its weight", () => {
  const read = (weight) =>
    lists.read(`Name,Cap,Weight\nMaul,4,${weight}`, disciplines.listColumns.weapons).rows[0].system;
  expect(read("heavy")).toMatchObject({ heft: "heavy" });
  expect(read("heavy")).not.toHaveProperty("weight");
  expect(read("5")).toMatchObject({ weight: 5 });
});
