import { ownerOf } from "../../characters/owner.ts";
import { SubskillModel } from "../../characters/skill.ts";
import { keyFromName } from "../../engine/core/keys.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { fieldControl, type Control } from "../../forms/controls.ts";
import { ArmourModel, DiceWeaponModel } from "../../items/equipment.ts";
import { ItemModel } from "../../items/item.ts";
import { withFields } from "../../platform/data-model.ts";
import { choice, integer, list, text, toggle } from "../../platform/fields.ts";
import type { KeyIn } from "../../platform/language.ts";
import { t } from "../../platform/text.ts";
import type { SimpleTwentyActor } from "./actors.ts";
import { planAttack } from "./checks.ts";
import type { Options, Plan } from "./types.ts";

export const ITEM_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.simpleTwenty.Item"];

export class SimpleTwentySkill extends withFields(SubskillModel, () => ({
  ability: choice(engine.ABILITIES, "int", "Ability"),
  points: integer(0, engine.POINT_RANGE),
  groups: list(text()),
  trainedOnly: toggle(),
  armourPenalty: toggle(),
  background: text(),
})) {
  static override LOCALIZATION_PREFIXES = ITEM_PREFIXES;

  override get personalFields(): string[] {
    return [...super.personalFields, "points"];
  }

  /** A plain copy, because the engine spreads what it is given. */
  get facts(): engine.Skill {
    const { key, ability, points, trainedOnly, armourPenalty, takesSubskill, subskill, suggestions } = this;
    return {
      ...{ key, name: this.label, ability, points, trainedOnly, armourPenalty, takesSubskill, subskill, suggestions },
      groups: this.groups.map(keyFromName),
      background: keyFromName(this.background),
    };
  }

  override controls(): Control[] {
    const personal = this.parent.actor ? ["points", "bonus"] : [];
    const own = this.fieldControls(...personal, "ability", "groups", "trainedOnly", "armourPenalty", "background");
    return [...own, ...this.subskillControls()];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "points");
  }
}

export class SimpleTwentyWeapon extends withFields(DiceWeaponModel, () => ({
  attack: choice(engine.ATTACK_KINDS, "melee", "simpleTwenty.Short"),
  explosive: toggle(),
})) {
  static override LOCALIZATION_PREFIXES = ITEM_PREFIXES;

  override get tags(): string[] {
    return [t(this.explosive ? "simpleTwenty.Row.explosive" : `simpleTwenty.Short.${this.attack}`)];
  }

  override get isRanged(): boolean {
    return this.attack === "ranged";
  }

  override get isSingleUse(): boolean {
    return this.explosive && !this.ammunition.counted && !this.natural;
  }

  override plan(options: Options): Plan {
    const plan = planAttack(ownerOf(this) as SimpleTwentyActor, this.attack, options, this);
    return { ...plan, label: this.label, img: this.parent.img ?? undefined };
  }

  override controls(): Control[] {
    return [...this.fieldControls("attack", "damage", "explosive"), ...super.controls()];
  }
}

export class SimpleTwentyArmour extends withFields(ArmourModel, () => ({
  slot: choice(engine.ARMOUR_SLOTS, "suit", "simpleTwenty.Slot"),
  reduction: integer(1, engine.ARMOUR_RANGE),
  penalty: integer(0, engine.ARMOUR_RANGE),
})) {
  static override LOCALIZATION_PREFIXES = ITEM_PREFIXES;

  get facts(): engine.Armour {
    const { label, slot, reduction, penalty } = this;
    return { name: label, slot, reduction, penalty };
  }

  override get tags(): string[] {
    const { slot, reduction, penalty } = this;
    const rows: KeyIn<"simpleTwenty.Row">[] = penalty ? ["reduction", "penalty"] : ["reduction"];
    return [t(`simpleTwenty.Slot.${slot}`), ...rows.map((row) => t(`simpleTwenty.Row.${row}`, { reduction, penalty }))];
  }

  override controls(): Control[] {
    return [...this.fieldControls("slot", "reduction", "penalty"), ...super.controls()];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "reduction");
  }
}
