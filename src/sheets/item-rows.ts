import { actionFacts } from "../actions/action-wording.ts";
import { actionName, leadsWithAction } from "../actions/use-item.ts";
import type { ActorModel } from "../characters/actor.ts";
import { withOwnValues } from "../characters/formula-values.ts";
import { actorModel, ownerOf } from "../characters/owner.ts";
import type { CheckPlan } from "../contract/check.ts";
import { attackWorking, breakdownOf, warningTexts } from "../contract/names.ts";
import { formatDamage, parseDamage } from "../engine/core/formula.ts";
import { usesLeft } from "../engine/core/goods.ts";
import { totalOf } from "../engine/core/parts.ts";
import { fieldControl } from "../forms/controls.ts";
import { EquipmentModel, WeaponModel } from "../items/equipment.ts";
import { holderModel } from "../items/holder.ts";
import { ItemModel } from "../items/item.ts";
import { rangeTags } from "../map/range.ts";
import { explain } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { moneyText, usesMoney, weightText } from "../table/currency.ts";
import type { Row } from "./views.ts";

/** What a check would roll and deal, for its row. */
export function planFacts(actor: ActorModel, { check, parts, attack, warnings }: CheckPlan): Partial<Row> {
  const { id, rules } = actor.ruleset;
  const damage = attack?.damage && withOwnValues(actor, attack.damage);
  const formula = damage && parseDamage(damage.formula);
  const dealt = formula && formatDamage({ ...formula, flat: formula.flat + totalOf(damage.parts) });
  return {
    rolls: true,
    total: rules.describeCheck?.(check) ?? rules.Roll.fromCheck(check).formula.replace("-", "−"),
    breakdown: [breakdownOf(id, parts), ...attackWorking(id, attack)].filter(Boolean).join(". "),
    tags: dealt ? [t("Sheet.damage", { formula: dealt.replace("-", "−") })] : [],
    warnings: warningTexts(id, warnings),
  };
}

/** A stored damage formula may be broken, which must not stop the sheet from opening. */
function rollFacts(item: ItemModel): Partial<Row> {
  const { ruleset } = item;
  try {
    return item.plan && ruleset ? planFacts(ownerOf(item), item.plan({})) : {};
  } catch (error) {
    return { rolls: true, warnings: [explain(error, ruleset?.id)] };
  }
}

function equipmentFacts(item: EquipmentModel): Partial<Row> {
  const counted = item instanceof WeaponModel && item.ammunition.counted;
  const label = t("Sheet.equipped");
  return {
    muted: item.ruleset && !item.isInUse,
    liveControls: [...(counted ? ["ammunition.value"] : []), "quantity"].map((path) => fieldControl(item.parent, path)),
    buttons: [
      ...(counted ? [{ action: "reload", label: t("Sheet.reload"), icon: "fa-rotate" }] : []),
      { action: "toggleEquipped", label, icon: "fa-hand-fist", pressed: item.equipped },
    ],
  };
}

function actionFactsOf(item: ItemModel): Partial<Row> {
  const owner = actorModel(item.parent.actor);
  const uses = item.actions.map((action, place) => ({
    place,
    label: actionName(item, action),
    facts: actionFacts(action, owner).join(" · "),
  }));
  return uses.length ? { uses, ...(leadsWithAction(item) && { rolls: true }) } : {};
}

function actionTags({ actions, charges, stackSize, parent }: ItemModel): string[] {
  const [only, another] = actions;
  const does =
    only && !another
      ? actionFacts(
          { ...only, cost: { ...only.cost, kind: only.cost.kind === "pool" ? "pool" : "none" } },
          actorModel(parent.actor),
        )
      : [];
  return [
    ...does,
    ...(charges.max
      ? [t("Action.usesLeft", { left: usesLeft(charges, stackSize), max: charges.max * stackSize })]
      : []),
  ];
}

function priceTags(item: ItemModel): string[] {
  if (!(item instanceof EquipmentModel)) return [];
  const isWeighed = item.weight && holderModel(item.parent.actor)?.weightLimit;
  return [
    ...(item.price && usesMoney() ? [moneyText(item.price)] : []),
    ...(isWeighed ? [weightText(item.weight)] : []),
  ];
}

/** An item's row on the first tab, with only what is needed to use it. */
export function quickRow(item: ItemModel): Row {
  const row = itemRow(item);
  const prices = priceTags(item);
  const stack = item.stackSize > 1 ? [`×${item.stackSize}`] : [];
  return {
    ...row,
    tags: [...(row.tags ?? []).filter((tag) => !prices.includes(tag)), ...stack],
    liveControls: [],
    buttons: [],
    hasTools: false,
    muted: false,
  };
}

/** The row of any item that is not a skill. */
export function itemRow(item: ItemModel): Row {
  const facts = rollFacts(item);
  return {
    itemId: item.parent.id ?? undefined,
    label: item.label,
    img: item.parent.img ?? undefined,
    hasTools: true,
    ...facts,
    ...actionFactsOf(item),
    tags: [
      ...(facts.tags ?? []),
      ...item.tags,
      ...(item.attackRange && item.isRanged ? rangeTags(item.attackRange) : []),
      ...actionTags(item),
      ...priceTags(item),
    ],
    warnings: [...warningTexts(item.ruleset?.id ?? "", item.warnings), ...(facts.warnings ?? [])],
    ...(item instanceof EquipmentModel && equipmentFacts(item)),
  };
}

/** What to keep at hand beside the attacks: favourite skills, and items that are favourites or have actions. */
export function favouriteRows(actor: ActorModel, skillRows: readonly Row[]): Row[] {
  const items = actor.itemsOf(ItemModel).filter((item) => item.favourite || (item.actions.length && item.stackSize));
  return items.flatMap((item) => {
    if (item instanceof WeaponModel || item.actsByOwnRoll) return [];
    const asSkill = skillRows.find(({ itemId }) => itemId === item.parent.id);
    return asSkill
      ? { ...asSkill, controls: [], buttons: [], heads: false, progress: undefined, uses: quickRow(item).uses }
      : quickRow(item);
  });
}
