import { ownerOf } from "../characters/owner.ts";
import { skillControl } from "../characters/skill-control.ts";
import { SubskillModel } from "../characters/skill.ts";
import { subskillKey } from "../engine/core/keys.ts";
import { expressionOver } from "../engine/custom/expression.ts";
import { characterNames, type HeldSkill } from "../engine/custom/figures.ts";
import { UNTRAINED_USES, type Game } from "../engine/custom/schema.ts";
import { fieldControl, type Control } from "../forms/controls.ts";
import { ArmourModel, DiceWeaponModel } from "../items/equipment.ts";
import { ItemModel } from "../items/item.ts";
import { withFields } from "../platform/data-model.ts";
import { choice, integer, text, toggle } from "../platform/fields.ts";
import { numeral, t } from "../platform/text.ts";
import type { CustomActor } from "./actors.ts";
import { planSkill } from "./checks.ts";
import { gameControls, gameField, gameOf, NO_GAME } from "./game-field.ts";
import type { CustomOptions, CustomPlan } from "./types.ts";

const PREFIXES = [...ItemModel.LOCALIZATION_PREFIXES, "SKILLWRIGHT.Game.Item"];
const RANKS = { min: 0, max: 999 };

function rulesOf({ ruleset }: ItemModel): Game {
  return ruleset ? gameOf(ruleset) : NO_GAME;
}

export class CustomSkill extends withFields(SubskillModel, () => ({
  game: gameField(),
  attribute: text(),
  base: text("0"),
  untrained: choice(UNTRAINED_USES, "free", "Game.Untrained"),
  ranks: integer(0, RANKS),
  grantedRanks: integer(0, RANKS),
  specialty: toggle(),
})) {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  override get personalFields(): string[] {
    return [...super.personalFields, "ranks", "grantedRanks", "specialty"];
  }

  /** It came from the rules, which no longer have it. It keeps its ranks in case they bring it back. */
  get isRetired(): boolean {
    return this.source === "author" && !rulesOf(this).skills.some(({ key }) => key === this.key);
  }

  /** A plain copy, because the engine spreads what it is given. */
  get facts(): HeldSkill {
    const { key, label: name, attribute, base, untrained, ranks, grantedRanks, specialty } = this;
    return { key, name, attribute, base, untrained, ranks, grantedRanks, specialty };
  }

  override accept(path: string, value: unknown): unknown {
    if (path === "system.base") expressionOver(String(value), characterNames(rulesOf(this)));
    return super.accept(path, value);
  }

  override controls(): Control[] {
    const { attributes, creation } = rulesOf(this);
    const personal = this.parent.actor
      ? ["ranks", "grantedRanks", ...(creation.specialties ? ["specialty"] : []), "bonus"]
      : [];
    const choices = [
      { value: "", label: t("Action.none") },
      ...attributes.map(({ key, name }) => ({ value: key, label: name })),
    ];
    const { name, label } = fieldControl(this.parent, "attribute");
    return [
      ...this.fieldControls(...personal),
      { kind: "select", name, label, value: this.attribute, choices },
      ...this.fieldControls("base", "untrained"),
      ...this.subskillControls(),
    ];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "ranks");
  }
}

export class CustomWeapon extends withFields(DiceWeaponModel, () => ({
  game: gameField(),
  skill: text(),
  subskill: text(),
})) {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  override get tags(): string[] {
    return rulesOf(this).weaponClasses.flatMap(({ key, name }) => (key === this.houseClass ? name : []));
  }

  override plan(options: CustomOptions): CustomPlan {
    const owner = ownerOf(this) as CustomActor;
    const plan = planSkill(
      owner,
      subskillKey(this.skill, this.subskill),
      options,
      owner.bonus.withWeapon("attack", this),
    );
    const damage = { formula: this.damage, parts: owner.bonus.withWeapon("damage", this) };
    return { ...plan, label: this.label, img: this.parent.img ?? undefined, attack: { profile: {}, damage } };
  }

  override controls(): Control[] {
    const takesSubskill = rulesOf(this).skills.some(({ key, subskills }) => key === this.skill && subskills.length);
    const skill = skillControl(this, fieldControl(this.parent, "skill"));
    return [
      ...(this.parent.actor ? [] : gameControls(this.game)),
      skill,
      ...this.fieldControls(...(takesSubskill ? ["subskill"] : []), "damage"),
      ...super.controls(),
    ];
  }
}

export class CustomArmour extends withFields(ArmourModel, () => ({
  game: gameField(),
  protection: integer(1, { min: -100, max: 100 }),
})) {
  static override LOCALIZATION_PREFIXES = PREFIXES;

  override get tags(): string[] {
    const rated = rulesOf(this).weaponClasses.flatMap(({ key, name }) =>
      typeof this.against[key] === "number" ? `${name} ${numeral(this.against[key])}` : [],
    );
    return [
      ...(this.protection || !rated.length ? [t("Game.protection", { amount: numeral(this.protection) })] : []),
      ...rated,
    ];
  }

  override controls(): Control[] {
    return [
      ...(this.parent.actor ? [] : gameControls(this.game)),
      ...this.fieldControls("protection"),
      ...super.controls(),
    ];
  }

  override get mainControl(): Control {
    return fieldControl(this.parent, "protection");
  }
}
