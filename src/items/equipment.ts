import { formatDamage, parseDamage } from "../engine/core/damage.ts";
import type { Control } from "../forms/controls.ts";
import { withFields } from "../platform/data-model.ts";
import { count, group, text, toggle } from "../platform/fields.ts";
import { ItemModel } from "./item.ts";

export abstract class EquipmentModel extends withFields(ItemModel, () => ({
  quantity: count(1),
  equipped: toggle(),
})) {
  override get isInUse(): boolean {
    return this.equipped && this.quantity > 0;
  }

  /** A renamed copy is another thing, and does not stack. */
  override get identity(): string {
    return `${this.key} ${this.parent.name}`;
  }

  override controls(): Control[] {
    return this.fieldControls("quantity", "equipped");
  }
}

export class GearModel extends EquipmentModel {}

export abstract class ArmourModel extends EquipmentModel {
  static override icon = "breastplate";
}

export abstract class WeaponModel extends withFields(EquipmentModel, () => ({
  ammunition: group({ counted: toggle(), value: count(), max: count() }),
})) {
  static override icon = "crossed-swords";

  override controls(): Control[] {
    const rounds = this.ammunition.counted ? ["ammunition.value", "ammunition.max"] : [];
    return [...super.controls(), ...this.fieldControls("ammunition.counted", ...rounds)];
  }
}

/** A weapon that rolls dice for damage. */
export abstract class DiceWeaponModel extends withFields(WeaponModel, () => ({ damage: text("1d6") })) {
  override accept(path: string, value: unknown): unknown {
    return path === "system.damage" ? formatDamage(parseDamage(String(value))) : super.accept(path, value);
  }
}
