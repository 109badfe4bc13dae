import { inCoins, parseMoney, type Coin } from "../engine/core/money.ts";
import type { Control } from "../forms/controls.ts";
import { dataSetting } from "../platform/settings.ts";
import { t } from "../platform/text.ts";

export interface Currency {
  /** Empty in a world that has named no currency, and so shows no money until someone has some. */
  coins: Coin[];
  weightUnit: string;
  /** The weight above which a character is warned, or 0 for none. */
  carryLimit: number;
}

const NONE: Currency = { coins: [], weightUnit: "", carryLimit: 0 };

export const currencySetting = dataSetting<Partial<Currency>>("currency", NONE);

/** A macro can store anything in a setting, and a broken one must not stop every sheet from opening. */
export function currency(): Currency {
  const { coins, weightUnit, carryLimit } = currencySetting.value;
  const isCoin = (coin: Partial<Coin> | null) =>
    typeof coin?.name === "string" && Number.isInteger(coin.worth) && Number(coin.worth) > 0;
  const isUsable = Array.isArray(coins) && coins.every(isCoin) && coins.some(({ worth }) => worth === 1);
  return {
    coins: isUsable ? coins.toSorted((a, b) => b.worth - a.worth) : [],
    weightUnit: typeof weightUnit === "string" ? weightUnit : "",
    carryLimit: Number(carryLimit) || 0,
  };
}

export function usesMoney(): boolean {
  return currency().coins.length > 0;
}

function coins(amount?: number): Coin[] {
  return usesMoney() ? currency().coins : [{ name: t(amount === 1 ? "Money.coin" : "Money.coins"), worth: 1 }];
}

/** "12 gp 5 sp" or, where a sign is the only coin, "$40". It has no mark between thousands, so that it can be typed back. */
export function moneyText(amount: number, named = coins(amount)): string {
  const isSign = named.length === 1 && /\p{Sc}$/u.test(named[0]?.name ?? "");
  return inCoins(amount, named)
    .map((coin) => t(isSign ? "Money.signFirst" : "Money.amount", coin))
    .join(" ");
}

/** In the smallest coin. A blank is nothing. */
export function readMoney(typed: string): number {
  return typed.trim() ? parseMoney(typed, coins()) : 0;
}

export function moneyControl(name: string, label: string, amount: number): Control {
  return { kind: "text", name, label, value: amount ? moneyText(amount) : "" };
}

export function weightText(weight: number): string {
  const amount = Number(weight.toFixed(2)).toLocaleString(game.i18n.lang);
  return t("Money.weight", { amount, unit: currency().weightUnit || t("Money.kilograms") });
}
