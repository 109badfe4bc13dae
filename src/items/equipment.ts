import { additionsOf } from "../contract/additions.ts";
import type { Json } from "../engine/core/changes.ts";
import { formatDamage, parseDamage } from "../engine/core/formula.ts";
import { nameFromKey } from "../engine/core/keys.ts";
import { MOST_MONEY } from "../engine/core/money.ts";
import type { Additions } from "../engine/custom/schema.ts";
import { fieldControl, type Control } from "../forms/controls.ts";
import type { Keyed } from "../history/history.ts";
import { withFields } from "../platform/data-model.ts";
import { count, decimal, group, integerOrBlank, keyed, text, toggle } from "../platform/fields.ts";
import { t } from "../platform/text.ts";
import { moneyControl, readMoney } from "../table/currency.ts";
import { rangeField, type ItemRange } from "./action-fields.ts";
import { itemModel, ItemModel } from "./item.ts";

export const MOST_IN_STACK = 9999;

export abstract class EquipmentModel extends withFields(ItemModel, () => ({
  quantity: count(1, MOST_IN_STACK),
  equipped: toggle(),
  /** Of one, in the smallest coin. */
  price: count(0, MOST_MONEY),
  weight: decimal(),
  /** Part of its holder, as a bite or a hide is, so it cannot change hands. */
  natural: toggle(),
})) {
  override get isInUse(): boolean {
    return this.equipped && this.quantity > 0;
  }

  /** A renamed copy is another thing, and does not stack. */
  override get identity(): string {
    return `${this.key} ${this.parent.name}`;
  }

  override controls(): Control[] {
    const price = moneyControl("system.price", fieldControl(this.parent, "price").label, this.price);
    return [...this.fieldControls("quantity", "equipped"), price, ...this.fieldControls("weight", "natural")];
  }

  override get stackSize(): number {
    return this.quantity;
  }

  override accept(path: string, value: unknown): unknown {
    return path === "system.price" ? readMoney(String(value)) : super.accept(path, value);
  }
}

export class GearModel extends EquipmentModel {
  override get mainControl(): Control {
    return fieldControl(this.parent, "quantity");
  }
}

function weaponClassesFor({ ruleset }: ItemModel): Additions["weaponClasses"] {
  return ruleset ? additionsOf(ruleset).weaponClasses : [];
}

export abstract class ArmourModel
  extends withFields(EquipmentModel, () => ({
    /** What it gives in place of its usual figure, against each of the GM's own classes of weapon. */
    against: keyed(integerOrBlank()),
  }))
  implements Keyed
{
  static override icon = "breastplate";

  unstoredValue(path: string): Json {
    return path.startsWith("system.against.") ? null : undefined;
  }

  override controls(): Control[] {
    const own = weaponClassesFor(this).map(({ key, name }): Control => ({
      kind: "number",
      name: `system.against.${key}`,
      label: t("Item.against", { name }),
      hint: t("Item.againstHint"),
      value: this.against[key] ?? null,
      optional: true,
      min: -100,
      max: 100,
    }));
    return [...own, ...super.controls()];
  }
}

export abstract class WeaponModel extends withFields(EquipmentModel, () => ({
  /** `source` is the key of the gear that a reload draws on. With none, reloading is free. */
  ammunition: group({ counted: toggle(), value: count(), max: count(), source: text() }),
  range: rangeField(),
  /** The key of one of the GM's own classes of weapon. */
  houseClass: text(),
})) {
  static override icon = "crossed-swords";

  override get attackRange(): ItemRange {
    return this.range;
  }

  override get isRanged(): boolean {
    return this.range.far > 0;
  }

  /** Each attack uses one up, as with a stick of dynamite. */
  get isSingleUse(): boolean {
    return false;
  }

  override controls(): Control[] {
    const rounds = this.ammunition.counted
      ? [...this.fieldControls("ammunition.value", "ammunition.max"), this.#sourceControl()]
      : [];
    return [
      ...this.#classControls(),
      ...this.fieldControls("range.near", "range.far", "range.units"),
      ...super.controls(),
      ...this.fieldControls("ammunition.counted"),
      ...rounds,
    ];
  }

  #classControls(): Control[] {
    const choices = weaponClassesFor(this).map(({ key, name }) => ({ value: key, label: name }));
    const { name, label } = fieldControl(this.parent, "houseClass");
    return choices.length
      ? [
          {
            kind: "select",
            name,
            label,
            value: this.houseClass,
            choices: [{ value: "", label: t("Action.none") }, ...choices],
          },
        ]
      : [];
  }

  #sourceControl(): Control {
    const { source } = this.ammunition;
    const items = this.parent.actor?.items.contents ?? game.items.filter(({ visible }) => visible);
    const gear = items.map(itemModel).filter((model) => model instanceof GearModel);
    const names = new Map([
      [source, nameFromKey(source)],
      ["", t("Reload.free")],
      ...gear.map(({ key, label }) => [key, label] as const),
    ]);
    const { name, label, hint } = fieldControl(this.parent, "ammunition.source");
    return {
      kind: "select",
      name,
      label,
      hint,
      value: source,
      choices: Array.from(names, ([value, label]) => ({ value, label })),
    };
  }
}

export function isSingleUse(item: ItemModel): boolean {
  return item instanceof WeaponModel && item.isSingleUse;
}

/** A weapon that rolls dice for damage. */
export abstract class DiceWeaponModel extends withFields(WeaponModel, () => ({ damage: text("1d6") })) {
  override accept(path: string, value: unknown): unknown {
    return path === "system.damage" ? formatDamage(parseDamage(String(value))) : super.accept(path, value);
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "damage");
  }
}
