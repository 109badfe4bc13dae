import { partyAmong, worldPeople } from "../characters/people.ts";
import type { Posted } from "../checks/roll.ts";
import { playedActors } from "../contract/campaign.ts";
import { sharesOf } from "../engine/core/money.ts";
import { sum } from "../engine/core/numbers.ts";
import { type Control, type FormValues, numberIn, textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import type { EquipmentModel } from "../items/equipment.ts";
import { holderModel, type HolderModel } from "../items/holder.ts";
import type { ClassOf } from "../platform/data-model.ts";
import { findActor, requireId, type Someone, uuidOf } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { publicName, targetedTokens } from "../platform/tokens.ts";
import { moneyControl, moneyText, readMoney, weightText } from "../table/currency.ts";
import { moneyHeld, quantityHeld } from "./deal.ts";
import { dealFor, handOver, type Order, requireHolder } from "./hand-over.ts";
import { knownStores, ShopModel, StashModel, StoreModel } from "./stores.ts";

function holdersAmong(people: readonly Someone[], except: HolderModel): HolderModel[] {
  const holders = people.flatMap((someone) => holderModel(findActor(uuidOf(someone))) ?? []);
  return [...new Set(holders)].filter(({ parent }) => parent !== except.parent);
}

function party(): Actor.Implementation[] {
  return partyAmong(worldPeople().filter(({ model }) => model.parent.hasPlayerOwner || model.parent.visible)).map(
    ({ model }) => model.parent,
  );
}

const stores = (kind: ClassOf<StoreModel>) =>
  knownStores().flatMap((store) => (store instanceof kind ? store.parent : []));

/** Whom an actor may give or sell to, the likeliest first. */
export function receiversFor(from: HolderModel, withShops = true): HolderModel[] {
  return holdersAmong([...targetedTokens(), ...party(), ...stores(withShops ? StoreModel : StashModel)], from);
}

/** For whom this user may take or buy. */
export function takersFor(from: HolderModel): HolderModel[] {
  const own = [...playedActors(() => true), ...party(), ...stores(StashModel)];
  return holdersAmong(own, from).filter(({ parent }) => parent.isOwner);
}

/** Asks what is not settled yet, shows what would come of it, and hands it over. */
async function askToHandOver(
  title: string,
  from: HolderModel,
  receivers: HolderModel[],
  { controls, orderFor }: { controls: Control[]; orderFor: (to: HolderModel, values: FormValues) => Order },
): Posted {
  const fitting = receivers.filter(({ ruleset }) => !ruleset || !from.ruleset || ruleset === from.ruleset);
  const offered = fitting.length ? fitting : receivers;
  const [first] = offered;
  if (!first) throw new Refusal("Trade.noReceiver");
  const choices = offered.map(({ parent }) => ({ value: parent.uuid, label: publicName(parent) }));
  const who: Control = { kind: "select", name: "to", label: t("Trade.to"), value: first.parent.uuid, choices };
  const read = (values: FormValues) => {
    const order = orderFor(requireHolder(textIn(values, "to")), values);
    return { order, isSale: !!order.lots?.length && [from, order.to].some((holder) => holder instanceof ShopModel) };
  };

  const values = await ask({
    title,
    rulesetId: (from.ruleset ?? first.ruleset)?.id,
    confirm: { label: t(from instanceof ShopModel ? "Trade.buy" : "Trade.handOver"), icon: "fa-handshake" },
    controls: () => [who, ...controls],
    preview(entered) {
      const { order, isSale } = read(entered);
      if (!order.money && !order.lots?.length) return { blocks: true };
      const [share] = dealFor(requireHolder(from.parent), [order], isSale).shares;
      const pays = isSale
        ? [t("Trade.pays", { name: publicName(order.to.parent), price: moneyText(-(share?.money ?? 0)) })]
        : [];
      return {
        lines: pays,
        warnings: loadWarnings(order.to, sum(order.lots?.map(({ item, quantity }) => item.weight * quantity) ?? [])),
      };
    },
  });
  return values && handOver(from, [read(values).order], read(values).isSale);
}

export function loadWarnings({ carriedWeight, weightLimit, parent }: HolderModel, more = 0): string[] {
  const details = {
    name: publicName(parent),
    weight: weightText(carriedWeight + more),
    limit: weightText(weightLimit),
  };
  return weightLimit && carriedWeight + more > weightLimit
    ? [t(more ? "Trade.wouldOverload" : "Trade.overloaded", details)]
    : [];
}

/** With one receiver, one of it and nothing to pay, there is nothing to ask. */
export function askToMove(item: EquipmentModel, receivers: HolderModel[], { alwaysAsks = false } = {}): Posted {
  const from = requireHolder(item.parent.actor);
  const held = quantityHeld(from.parent, requireId(item.parent));
  if (!held) throw new Refusal("Action.noneLeft", { item: item.label });
  const isShopping = [from, ...receivers].some((holder) => holder instanceof ShopModel);
  const [only, another] = receivers;
  if (only && !another && held === 1 && !isShopping && !alwaysAsks)
    return handOver(from, [{ to: only, lots: [{ item, quantity: 1 }] }]);

  const quantity: Control = {
    kind: "number",
    name: "quantity",
    label: t("Trade.quantity"),
    value: from instanceof ShopModel ? 1 : held,
    min: 1,
    max: held,
  };
  return askToHandOver(t("Dialog.title", { check: item.label, actor: publicName(from.parent) }), from, receivers, {
    controls: held > 1 ? [quantity] : [],
    orderFor: (to, values) => ({ to, lots: [{ item, quantity: numberIn(values, "quantity", 1) }] }),
  });
}

export function askToMoveAll(from: HolderModel, items: EquipmentModel[]): Posted {
  const lots = items.map((item) => ({ item, quantity: item.quantity }));
  return askToHandOver(
    t("Dialog.title", { check: t("Trade.takeAll"), actor: publicName(from.parent) }),
    from,
    takersFor(from),
    {
      controls: [],
      orderFor: (to) => ({ to, lots, money: from.purse }),
    },
  );
}

export function askToPay(from: HolderModel, receivers: HolderModel[], amount = 0): Posted {
  const hint = t("Trade.holds", { name: publicName(from.parent), money: moneyText(from.purse) });
  return askToHandOver(
    t("Dialog.title", { check: t("Money.title"), actor: publicName(from.parent) }),
    from,
    receivers,
    {
      controls: [{ ...moneyControl("money", t("Trade.amount"), amount), hint }],
      orderFor: (to, values) => ({ to, money: readMoney(textIn(values, "money")) }),
    },
  );
}

/** Splits all of a purse evenly among those who are ticked. */
export async function askToShare(from: HolderModel): Posted {
  const members = holdersAmong(party(), from);
  const choices = members.map(({ parent }) => ({ value: parent.uuid, label: publicName(parent) }));
  const ordersIn = ({ among }: FormValues) => {
    const chosen = [among].flat().map((uuid) => requireHolder(String(uuid)));
    const shares = sharesOf(moneyHeld(from.parent), chosen.length);
    return chosen.map((to, place) => ({ to, money: shares[place] }));
  };
  const values = await ask({
    title: t("Dialog.title", { check: t("Trade.share"), actor: publicName(from.parent) }),
    confirm: { label: t("Trade.share"), icon: "fa-coins" },
    controls: () => [
      { kind: "multi", name: "among", label: t("Trade.among"), value: choices.map(({ value }) => value), choices },
    ],
    preview: (entered) => ({
      lines: dealFor(from, ordersIn(entered)).shares.map(({ name, money }) => `${name}: ${moneyText(money)}`),
    }),
  });
  return values && handOver(from, ordersIn(values));
}
