import { actorModel, ownerOf } from "../../characters/owner.ts";
import { skillControl } from "../../characters/skill-control.ts";
import { SubskillModel } from "../../characters/skill.ts";
import { keyFromName } from "../../engine/core/keys.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import type { Warning } from "../../engine/core/problems.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { fieldControl, type Control } from "../../forms/controls.ts";
import { ArmourModel, DiceWeaponModel } from "../../items/equipment.ts";
import { ItemModel } from "../../items/item.ts";
import { withFields } from "../../platform/data-model.ts";
import { choice, group, integer, text, toggle } from "../../platform/fields.ts";
import { signed, t } from "../../platform/text.ts";
import type { SkillTwentyActor } from "./actors.ts";
import { planAttack } from "./checks.ts";
import type { Options, Plan } from "./types.ts";

export class SkillTwentySkill extends withFields(SubskillModel, () => ({
  group: choice(engine.SKILL_GROUPS, "adventure", "skillTwenty.Group"),
  ability: choice(engine.ABILITIES, "int", "Ability"),
  untrained: choice(engine.UNTRAINED, "penalty", "skillTwenty.Untrained"),
  ranks: integer(0, engine.RANK_RANGE),
  grantedRanks: integer(0, engine.RANK_RANGE),
  specialty: toggle(),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.skillTwenty.Skill"];

  override get personalFields(): string[] {
    return [...super.personalFields, "ranks", "grantedRanks", "specialty"];
  }

  /** A plain copy, because the engine spreads what it is given. */
  get facts(): engine.Skill & engine.SkillDefinition & { id: string } {
    const { key, group, ability, untrained, takesSubskill, suggestions, subskill, ranks, grantedRanks, specialty } =
      this;
    const definition = { key, name: this.label, group, ability, untrained, takesSubskill, suggestions };
    return { ...definition, id: this.parent.id ?? "", subskill, ranks, grantedRanks, specialty };
  }

  override controls(): Control[] {
    const personal = this.parent.actor ? ["ranks", "grantedRanks", "specialty", "bonus"] : [];
    return [...this.fieldControls(...personal, "ability", "group", "untrained"), ...this.subskillControls()];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "ranks");
  }
}

export class SkillTwentyWeapon extends withFields(DiceWeaponModel, () => ({
  skill: text("meleeWeapons"),
  subskill: text(),
  weaponClass: choice(engine.WEAPON_CLASSES, "primitive", "skillTwenty.WeaponClass"),
  reach: choice(engine.REACHES, "melee", "skillTwenty.Reach"),
  thrown: toggle(),
  lethal: toggle(true),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.skillTwenty.Weapon"];

  override get tags(): string[] {
    return [t(`skillTwenty.WeaponClass.${this.weaponClass}`), t(`skillTwenty.Reach.${this.reach}`)];
  }

  override get warnings(): Warning[] {
    const owner = actorModel(this.parent.actor);
    const held = owner?.itemsOf(SkillTwentySkill).map(({ facts }) => facts) ?? [];
    const weapons = owner?.itemsOf(SkillTwentyWeapon) ?? [];
    const idle = held.filter(
      (skill) => engine.trains(skill, this) || !weapons.some((weapon) => engine.trains(skill, weapon)),
    );
    const typed = engine.straySubskill(this, idle);
    return typed ? [{ code: "straySubskill", details: { typed, needed: this.subskill || this.label } }] : [];
  }

  override get isRanged(): boolean {
    return this.reach === "ranged";
  }

  override plan(options: Options): Plan {
    const { label, parent } = this;
    return { ...planAttack(ownerOf(this) as SkillTwentyActor, this, options), label, img: parent.img ?? undefined };
  }

  override accept(path: string, value: unknown): unknown {
    return path === "system.skill" ? keyFromName(String(value)) : super.accept(path, value);
  }

  override controls(): Control[] {
    const own = this.fieldControls("subskill", "damage", "weaponClass", "reach", "thrown", "lethal");
    return [skillControl(this, fieldControl(this.parent, "skill")), ...own, ...super.controls()];
  }
}

export class SkillTwentyArmour extends withFields(ArmourModel, () => ({
  defence: group(recordOf(engine.WEAPON_CLASSES, () => integer(0, engine.ARMOUR_RANGE))),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.skillTwenty.Armour"];

  override get tags(): string[] {
    const protects = engine.WEAPON_CLASSES.filter((against) => this.defence[against] !== 0);
    return protects.map((against) => `${t(`skillTwenty.WeaponClass.${against}`)} ${signed(this.defence[against])}`);
  }

  override controls(): Control[] {
    return [
      ...this.fieldControls(...engine.WEAPON_CLASSES.map((against) => `defence.${against}`)),
      ...super.controls(),
    ];
  }
}
