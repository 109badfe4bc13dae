import fc from "fast-check";
import { expect, it } from "vitest";
import {
  buyingPrice,
  inCoins,
  parseMoney,
  requireCoins,
  sellingPrice,
  sharesOf,
} from "../../../src/engine/core/money.ts";

const COINS = [
  { name: "gold", worth: 100 },
  { name: "silver", worth: 10 },
  { name: "copper pieces", worth: 1 },
];
const DOLLARS = [{ name: "$", worth: 1 }];

it.each([
  ["12 gold 5 silver", COINS, 1250],
  ["5silver, 12GOLD", COINS, 1250],
  ["2.5 gold", COINS, 250],
  ["2,5 gold + 1 copper piece", COINS, 251],
  ["0", COINS, 0],
  [" 40 ", DOLLARS, 40],
  ["$40", DOLLARS, 40],
  ["1 500 $", DOLLARS, 1500],
])("reads %j", (typed, coins, amount) => {
  expect(parseMoney(typed, coins)).toBe(amount);
});

it.each([
  ["40", COINS, "whichCoin"],
  ["4 gild", COINS, "unknownCoin"],
  ["0.25 silver", COINS, "splitCoin"],
  ["1,500", DOLLARS, "ambiguousMoney"],
  ["-5", DOLLARS, "badMoney"],
  ["lots", DOLLARS, "badMoney"],
  ["9".repeat(14), DOLLARS, "tooMuchMoney"],
])("refuses %j", (typed, coins, code) => {
  expect(() => parseMoney(typed, coins)).toThrow(expect.objectContaining({ code }));
});

it.each([
  [[{ name: "gold", worth: 5 }], "noSmallestCoin"],
  [[...DOLLARS, { name: "cent", worth: 1 }], "sameCoin"],
  [[{ name: "5p", worth: 1 }], "coinName"],
])("refuses the coins %j", (coins, code) => {
  expect(() => requireCoins(coins)).toThrow(expect.objectContaining({ code }));
});

it("reads back whatever it writes", () => {
  const written = (amount) =>
    inCoins(amount, COINS)
      .map(({ count, name }) => `${count} ${name}`)
      .join(" ");
  expect(written(1205)).toBe("12 gold 5 copper pieces");
  fc.assert(
    fc.property(fc.nat(), (amount) => parseMoney(written(amount), COINS) === amount),
    { seed: 1 },
  );
});

it("shares out all of it, as evenly as coins allow", () => {
  expect(sharesOf(11, 3)).toEqual([4, 4, 3]);
  const isWhole = (amount, people) => sharesOf(amount, people).reduce((a, b) => a + b) === amount;
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), isWhole), { seed: 1 });
});

it("never lets a round trip through a shop gain money", () => {
  expect([sellingPrice(15, 10), buyingPrice(15, { markUp: 10, buysAt: 50 })]).toEqual([17, 7]);
  const loses = (price, markUp, buysAt) => buyingPrice(price, { markUp, buysAt }) <= sellingPrice(price, markUp);
  fc.assert(fc.property(fc.nat(9999), fc.integer({ min: -100, max: 500 }), fc.nat(100), loses), { seed: 1 });
});
