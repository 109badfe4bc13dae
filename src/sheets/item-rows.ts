import type { CheckPlan } from "../contract/check.ts";
import { attackWorking, breakdownOf, warningTexts } from "../contract/names.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { formatDamage, parseDamage } from "../engine/core/damage.ts";
import { totalOf } from "../engine/core/parts.ts";
import { fieldControl } from "../forms/controls.ts";
import { EquipmentModel, WeaponModel } from "../items/equipment.ts";
import type { ItemModel } from "../items/item.ts";
import { explain } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import type { Row } from "./views.ts";

/** What a check would roll and deal, for its row. */
export function planFacts({ id, rules }: Ruleset, { check, parts, attack, warnings }: CheckPlan): Partial<Row> {
  const damage = attack?.damage;
  const formula = damage && parseDamage(damage.formula);
  const dealt = formula && formatDamage({ ...formula, flat: formula.flat + totalOf(damage.parts) });
  return {
    rolls: true,
    total: rules.Roll.fromCheck(check).formula.replace("-", "−"),
    breakdown: [breakdownOf(id, parts), ...attackWorking(id, attack)].filter(Boolean).join(". "),
    tags: dealt ? [t("Sheet.damage", { formula: dealt.replace("-", "−") })] : [],
    warnings: warningTexts(id, warnings),
  };
}

/** A stored damage formula may be broken, which must not stop the sheet from opening. */
function rollFacts(item: ItemModel): Partial<Row> {
  const { ruleset } = item;
  try {
    return item.plan && ruleset ? planFacts(ruleset, item.plan({})) : {};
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

/** The row of any item that is not a skill. */
export function itemRow(item: ItemModel): Row {
  const facts = rollFacts(item);
  return {
    itemId: item.parent.id ?? undefined,
    label: item.label,
    img: item.parent.img ?? undefined,
    ...facts,
    tags: [...(facts.tags ?? []), ...item.tags],
    warnings: [...warningTexts(item.ruleset?.id ?? "", item.warnings), ...(facts.warnings ?? [])],
    ...(item instanceof EquipmentModel && equipmentFacts(item)),
  };
}
