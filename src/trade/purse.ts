import type { Control } from "../forms/controls.ts";
import { add, set } from "../history/changes.ts";
import { record } from "../history/steps.ts";
import type { HolderModel } from "../items/holder.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { moneyText, readMoney, usesMoney, weightText } from "../table/currency.ts";
import { requireMeans } from "./deal.ts";
import { knownStores, StoreModel } from "./stores.ts";
import { loadWarnings } from "./trade-forms.ts";

/** What the GM types in a purse: a new amount or, after a sign, a gain or a loss. */
export function editPurse(holder: HolderModel, typed: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("Trade.purseByGM");
  const [, sign, rest = ""] = /^\s*([+−–-]?)(.*)$/.exec(typed) ?? [];
  const amount = readMoney(rest);
  if (!sign) return record(holder.parent, { changes: [set(holder, "purse", amount)] });
  const money = sign === "+" ? amount : -amount;
  requireMeans({ uuid: holder.parent.uuid, name: holder.parent.name, money, goods: [] }, holder.parent);
  return record(holder.parent, { changes: [add(holder, "purse", money)] });
}

/** The strip above an actor's gear. Null while the table uses none of it. */
export function purseView(holder: HolderModel) {
  const { purse, weightLimit, carriedWeight, parent } = holder;
  const isStore = holder instanceof StoreModel;
  const showsMoney = usesMoney() || purse > 0 || isStore;
  const stores = isStore ? [] : knownStores().map(({ parent: { uuid, name, img } }) => ({ uuid, name, img }));
  if (!showsMoney && !weightLimit && !stores.length) return null;
  const money = moneyText(purse);
  const control: Control = {
    kind: "text",
    name: "system.purse",
    label: t("Actor.FIELDS.purse.label"),
    hint: t("Money.purseHint"),
    value: money,
  };
  const load = weightLimit
    ? t("Trade.loadOf", { weight: weightText(carriedWeight), limit: weightText(weightLimit) })
    : weightText(carriedWeight);
  return {
    money: showsMoney ? money : "",
    control: showsMoney && game.user.isGM && parent.isOwner ? control : undefined,
    mayPay: purse > 0 && parent.isOwner && !parent.pack && !isStore,
    load: (carriedWeight || weightLimit) && !isStore ? load : "",
    warnings: loadWarnings(holder),
    stores,
  };
}
