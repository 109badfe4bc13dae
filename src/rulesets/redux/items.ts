import { ownerOf } from "../../characters/owner.ts";
import { ProfessionModel } from "../../characters/profession.ts";
import { knownSkillChoices, skillControl } from "../../characters/skill-control.ts";
import { ARMOUR_RANGE } from "../../engine/redux/index.ts";
import { fieldControl, type Control } from "../../forms/controls.ts";
import { ArmourModel, DiceWeaponModel } from "../../items/equipment.ts";
import { ItemModel } from "../../items/item.ts";
import { withFields } from "../../platform/data-model.ts";
import { integer, text, toggle } from "../../platform/fields.ts";
import { t } from "../../platform/text.ts";
import type { ReduxActor } from "./actors.ts";
import { planAttack } from "./checks.ts";
import type { Options, Plan } from "./types.ts";

const PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.redux.Equipment"];

export class ReduxWeapon extends withFields(DiceWeaponModel, () => ({ skill: text("blades"), ranged: toggle() })) {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  override get tags(): string[] {
    return [t(`redux.Equipment.${this.ranged ? "shot" : "blow"}`)];
  }

  override get isRanged(): boolean {
    return this.ranged;
  }

  override plan(options: Options): Plan {
    return planAttack(ownerOf(this) as ReduxActor, this, options);
  }

  override controls(): Control[] {
    const skill = skillControl(this, fieldControl(this.parent, "skill"));
    return [skill, ...this.fieldControls("damage", "ranged"), ...super.controls()];
  }
}

export class ReduxArmour extends withFields(ArmourModel, () => ({ reduction: integer(1, ARMOUR_RANGE) })) {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  override get tags(): string[] {
    return [t("redux.Equipment.protection", { reduction: this.reduction })];
  }

  override controls(): Control[] {
    return [...this.fieldControls("reduction"), ...super.controls()];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "reduction");
  }
}

export class ReduxProfession extends ProfessionModel {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  override controls(): Control[] {
    return [this.skillsControl(knownSkillChoices(this, this.skills))];
  }
}
