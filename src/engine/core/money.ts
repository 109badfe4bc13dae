import { RuleError, type Details } from "./problems.ts";
import { quoteOf } from "./quoting.ts";
import { probablyMeant, stem } from "./spelling.ts";

export const MOST_MONEY = 1_000_000_000_000;

export interface Coin {
  name: string;
  /** In the smallest coin. */
  worth: number;
}

function refuse(code: string, details: Details): never {
  throw new RuleError(code, details, `The money cannot be read (${code}): ${JSON.stringify(details)}.`);
}

/** A sign such as $ has no letters to compare by. */
const spelling = (name: string) => stem(name) || name.trim();

/** The coins from the largest down, or the reason why they are no currency. */
export function requireCoins(coins: readonly Coin[]): Coin[] {
  for (const coin of coins) {
    const isTwin = (other: Coin) => other.worth === coin.worth || spelling(other.name) === spelling(coin.name);
    if (/\d/.test(coin.name)) refuse("coinName", { name: coin.name });
    if (coins.filter(isTwin).length > 1) refuse("sameCoin", { name: coin.name });
  }
  if (!coins.some(({ worth }) => worth === 1)) refuse("noSmallestCoin", {});
  return coins.toSorted((a, b) => b.worth - a.worth);
}

/** An amount in the fewest coins. `coins` go from the largest down. */
export function inCoins(amount: number, coins: readonly Coin[]): { name: string; count: number }[] {
  let rest = amount;
  const counts = coins.map(({ name, worth }) => {
    const count = Math.floor(rest / worth);
    rest -= count * worth;
    return { name, count };
  });
  return amount ? counts.filter(({ count }) => count) : counts.slice(-1);
}

const NUMBER = String.raw`\d+(?:[.,]\d+)*`;
const NAME = String.raw`[^\d\s,+-][^\d,+]*?`;
const NUMBER_FIRST = new RegExp(String.raw`\s*(?<number>${NUMBER})\s*(?<name>${NAME})?\s*(?:[,+]|(?=\d)|$)`, "gy");
const NAME_FIRST = new RegExp(String.raw`(?<name>${NAME})\s*(?<number>${NUMBER})$`, "gy");

/** Reads `12 gp 5 sp`, `2.5 gold`, `$40` or, where there is one coin, `40`. The result is in the smallest coin. */
export function parseMoney(typed: string, coins: readonly Coin[]): number {
  const plain = typed.trim().replace(/(?<=\d)\s(?=\d{3}\b)/g, "");
  const details = {
    text: quoteOf(typed.trim()),
    example: coins.map(({ name }, place) => `${5 + place} ${name}`).join(" "),
  };
  const terms = plain.length > 100 ? [] : [...plain.matchAll(/^\d/.test(plain) ? NUMBER_FIRST : NAME_FIRST)];
  if (!terms.length || terms.map(([term]) => term).join("") !== plain) refuse("badMoney", details);

  let total = 0;
  for (const { groups: { number = "", name = "" } = {} } of terms) {
    if (/[.,].*[.,]|^[1-9]\d{0,2}[.,]\d{3}$/.test(number)) refuse("ambiguousMoney", details);
    const count = Number(number.replace(",", "."));
    if (!name && count && coins.length > 1) refuse("whichCoin", details);
    const coin = name ? coins.find((each) => spelling(each.name) === spelling(name)) : coins[0];
    const names = coins.map((each) => each.name);
    if (!coin) refuse("unknownCoin", { name: quoteOf(name), suggestion: probablyMeant(name, names) ?? "" });
    const worth = count * coin.worth;
    if (Math.abs(worth - Math.round(worth)) > 1e-6) refuse("splitCoin", { ...details, name: names.at(-1) ?? "" });
    total += Math.round(worth);
  }
  return total > MOST_MONEY ? refuse("tooMuchMoney", details) : total;
}

/** A shop rounds each price its own way, so that no round trip through it gains money. */
export function sellingPrice(price: number, markUpPercent: number): number {
  return Math.ceil((price * (100 + markUpPercent)) / 100);
}

export function buyingPrice(price: number, { markUp, buysAt }: { markUp: number; buysAt: number }): number {
  return Math.min(Math.floor((price * buysAt) / 100), sellingPrice(price, markUp));
}

/** Even shares. What cannot be split goes to the first ones, a coin each. */
export function sharesOf(amount: number, people: number): number[] {
  return Array.from({ length: people }, (_, place) => Math.floor(amount / people) + Number(place < amount % people));
}
