import { ownerOf } from "../../characters/owner.ts";
import { ProfessionModel } from "../../characters/profession.ts";
import { nameOf } from "../../contract/names.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { fieldControl, type Control } from "../../forms/controls.ts";
import { ArmourModel, DiceWeaponModel } from "../../items/equipment.ts";
import { ItemModel } from "../../items/item.ts";
import { withFields } from "../../platform/data-model.ts";
import { choice, integer, text } from "../../platform/fields.ts";
import { t } from "../../platform/text.ts";
import type { SanctionedActor } from "./actors.ts";
import { planAttack } from "./checks.ts";
import { ID } from "./settings.ts";
import { skillChoices, skillSelect } from "./skill.ts";
import type { Options, Plan } from "./types.ts";

export class SanctionedWeapon extends withFields(DiceWeaponModel, () => ({ skill: text("firearms"), forte: text() })) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.sanctioned.Weapon"];

  override plan(options: Options): Plan {
    const { label, parent } = this;
    return { ...planAttack(ownerOf(this) as SanctionedActor, this, options), label, img: parent.img ?? undefined };
  }

  override controls(): Control[] {
    return [
      skillSelect(this, "skill", ["family", "skill", "secondary"]),
      skillSelect(this, "forte", ["forte"]),
      ...this.fieldControls("damage"),
      ...super.controls(),
    ];
  }
}

export class SanctionedArmour extends withFields(ArmourModel, () => ({
  reduction: integer(1, engine.ARMOUR_RANGE),
  penalty: integer(0, engine.ARMOUR_RANGE),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.sanctioned.Armour"];

  override get tags(): string[] {
    const { reduction, penalty } = this;
    return [
      t("sanctioned.Row.reduction", { reduction }),
      ...(penalty ? [t("sanctioned.Row.penalty", { penalty })] : []),
    ];
  }

  override controls(): Control[] {
    return [...this.fieldControls("reduction", "penalty"), ...super.controls()];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "reduction");
  }
}

export class SanctionedProfession extends withFields(ProfessionModel, () => ({
  attribute: choice(engine.ATTRIBUTES, "int", "Ability"),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.sanctioned.Profession"];

  override get tags(): string[] {
    return [t("sanctioned.Row.keyAttribute", { attribute: nameOf(ID, this.attribute) })];
  }

  override controls(): Control[] {
    const choices = skillChoices(this, ["family", "skill"], this.skills);
    return [...this.fieldControls("attribute"), this.skillsControl(choices)];
  }
}
