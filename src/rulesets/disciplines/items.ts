import { ownerOf } from "../../characters/owner.ts";
import { SkillModel } from "../../characters/skill.ts";
import type { Warning } from "../../engine/core/problems.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { fieldControl, type Control } from "../../forms/controls.ts";
import { rangeField, type ItemRange } from "../../items/action-fields.ts";
import { ArmourModel, WeaponModel } from "../../items/equipment.ts";
import { ItemModel } from "../../items/item.ts";
import { withFields } from "../../platform/data-model.ts";
import { choice, integer, integerOrBlank, text, toggle } from "../../platform/fields.ts";
import { t } from "../../platform/text.ts";
import type { DisciplinesActor } from "./actors.ts";
import { planSpell } from "./casting.ts";
import { planAttack } from "./checks.ts";
import type { Options, Plan } from "./types.ts";
import { abilityName } from "./words.ts";

/** One of the 24 disciplines. Holding it makes its cell of the grid primary. */
export class DisciplinesSkill extends withFields(SkillModel, () => ({ proficiency: text() })) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.disciplines.Skill"];

  override get personalFields(): string[] {
    return [...super.personalFields, "proficiency"];
  }

  override get opposingKeys(): string[] {
    return [this.key.replace(/Offense$/, "Defense")];
  }

  override get tags(): string[] {
    return this.proficiency ? [t("disciplines.Tag.proficiency", { weapon: this.proficiency })] : [];
  }

  override get warnings(): Warning[] {
    return engine.isDisciplineKey(this.key) ? [] : [{ code: "notADiscipline", details: { key: this.key } }];
  }

  override controls(): Control[] {
    const isOffense = engine.isDisciplineKey(this.key) && engine.disciplineOf(this.key).aspect === "offense";
    return this.parent.actor ? this.fieldControls(...(isOffense ? ["proficiency"] : []), "bonus") : [];
  }

  protected override usableKey(wanted: string): string {
    const key = super.usableKey(wanted);
    return engine.disciplineNamed(key) ?? key;
  }
}

export class DisciplinesWeapon extends withFields(WeaponModel, () => ({
  ability: choice(engine.WEAPON_ABILITIES, "str", "disciplines.Reach"),
  heft: choice(engine.WEIGHTS, "medium", "disciplines.Weight"),
  cap: integer(3, engine.GEAR_NUMBERS),
  lethal: toggle(true),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.disciplines.Weapon"];

  override get isRanged(): boolean {
    return this.ability === "dex";
  }

  override get tags(): string[] {
    return weaponTags(this);
  }

  override plan(options: Options): Plan {
    const { label, parent } = this;
    return { ...planAttack(ownerOf(this) as DisciplinesActor, this, options), label, img: parent.img ?? undefined };
  }

  override controls(): Control[] {
    return [...this.fieldControls("ability", "cap", "heft", "lethal"), ...super.controls()];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "cap");
  }
}

export function weaponTags({ cap, lethal }: engine.Weapon): string[] {
  return [t("disciplines.Tag.cap", { cap }), ...(lethal ? [] : [t("disciplines.Tag.notLethal")])];
}

export class DisciplinesArmour extends withFields(ArmourModel, () => ({
  kind: choice(engine.ARMOUR_KINDS, "light", "disciplines.Weight"),
  reduction: integer(1, engine.GEAR_NUMBERS),
  penalty: integer(1, engine.GEAR_NUMBERS),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.disciplines.Armour"];

  override get tags(): string[] {
    const figures = (["reduction", "penalty"] as const).filter((figure) => this[figure] > 0);
    return [
      t(`disciplines.Weight.${this.kind}`),
      ...figures.map((figure) => t(`disciplines.Tag.${figure}`, { amount: this[figure] })),
    ];
  }

  override controls(): Control[] {
    return [...this.fieldControls("kind", "reduction", "penalty"), ...super.controls()];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "reduction");
  }
}

export class DisciplinesSpell extends withFields(ItemModel, () => ({
  magic: choice(engine.MAGIC_KINDS, "arcane", "disciplines.Magic"),
  level: integer(1, engine.SPELL_LEVELS),
  track: choice([...engine.ABILITIES, "none"] as const, "con", "disciplines.Track"),
  /** `track` stands for the defense of the ability that is wounded. */
  defence: choice(["track", ...engine.ABILITIES] as const, "track", "disciplines.Track"),
  cap: integerOrBlank(engine.GEAR_NUMBERS),
  fullEffect: toggle(),
  range: rangeField(),
})) {
  static override LOCALIZATION_PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.disciplines.Spell"];
  static override icon = "magic-swirl";

  override get isRanged(): boolean {
    return true;
  }

  override get attackRange(): ItemRange {
    return this.range;
  }

  override get actsByOwnRoll(): boolean {
    return true;
  }

  override get tags(): string[] {
    const { track, level } = this;
    const isFull = this.fullEffect && track !== "none";
    const difficulty = t("disciplines.Tag.difficulty", { difficulty: engine.spellDifficulty(level, isFull) });
    if (track === "none") return [difficulty];
    return [difficulty, t(`disciplines.Tag.${isFull ? "fills" : "wounds"}`, { ability: abilityName(track) })];
  }

  override plan(options: Options): Plan {
    const { label, parent } = this;
    return { ...planSpell(ownerOf(this) as DisciplinesActor, this, options), label, img: parent.img ?? undefined };
  }

  override controls(): Control[] {
    return this.fieldControls(
      "magic",
      "level",
      "track",
      ...(this.track === "none" ? [] : ["defence", "cap", "fullEffect", "range.near", "range.far", "range.units"]),
    );
  }
}
