import { type Coin, requireCoins } from "../engine/core/money.ts";
import { type Control, type FormValues, numberIn, textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { t } from "../platform/text.ts";
import { currency, currencySetting, moneyText } from "./currency.ts";

const MOST_COINS = 6;

function coinsIn(values: FormValues): Coin[] {
  const rows = Array.from({ length: MOST_COINS }, (_, place) => ({
    name: textIn(values, `name${place}`),
    worth: numberIn(values, `worth${place}`, 1),
  }));
  const named = rows.filter(({ name }) => name);
  return named.length ? requireCoins(named) : [];
}

/** The coins that have a name, and a blank one after them. */
function coinControls(values: FormValues): Control[] {
  const last = Array.from({ length: MOST_COINS }).findLastIndex((_, place) => textIn(values, `name${place}`));
  return Array.from({ length: Math.min(MOST_COINS, last + 2) }).flatMap((_, place): Control[] => {
    const name = textIn(values, `name${place}`);
    const worth: Control = {
      kind: "number",
      name: `worth${place}`,
      label: t("Money.worth"),
      value: numberIn(values, `worth${place}`, 10 ** place),
      min: 1,
      max: 1_000_000,
    };
    return [
      { kind: "text", name: `name${place}`, label: t(place ? "Money.largerCoin" : "Money.smallestCoin"), value: name },
      ...(name && place ? [worth] : []),
    ];
  });
}

export async function askAboutCurrency(): Promise<void> {
  const { coins, weightUnit, carryLimit } = currency();
  const stored = coins
    .toReversed()
    .flatMap(({ name, worth }, place) => [[`name${place}`, name] as const, [`worth${place}`, worth] as const]);
  const values = await ask({
    title: t("Money.currency"),
    intro: t("Money.currencyHint"),
    width: 460,
    confirm: { label: t("Menu.save"), icon: "fa-floppy-disk" },
    values: Object.fromEntries<unknown>(stored),
    controls: (entered) => [
      ...coinControls(entered),
      { kind: "text", name: "weightUnit", label: t("Money.weightUnit"), value: weightUnit || t("Money.kilograms") },
      {
        kind: "number",
        name: "carryLimit",
        label: t("Actor.FIELDS.carryLimit.label"),
        hint: t("Money.carryHint"),
        value: carryLimit,
        min: 0,
        max: 1_000_000,
      },
    ],
    preview(entered) {
      const named = coinsIn(entered);
      const example = named.length ? moneyText(1234, named) : "";
      return { lines: [example ? t("Money.example", { example }) : t("Money.unused")] };
    },
  });
  if (values)
    await currencySetting.set({
      coins: coinsIn(values),
      weightUnit: textIn(values, "weightUnit"),
      carryLimit: numberIn(values, "carryLimit", 0),
    });
}
