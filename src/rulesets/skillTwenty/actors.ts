import type { AbilityValue, Edit, Vital } from "../../characters/actor.ts";
import { HitPointActor } from "../../characters/hit-point-actor.ts";
import { listedSkills } from "../../characters/skill-list.ts";
import type { Attack, Defence } from "../../contract/attack.ts";
import type { Harm } from "../../contract/harm.ts";
import { breakdownOf, nameOf } from "../../contract/names.ts";
import { bonusFields } from "../../effects/bonuses.ts";
import { byRule, type Change, type ChangeRule } from "../../engine/core/changes.ts";
import type { Budget, CreationStep } from "../../engine/core/creation.ts";
import { passiveValue } from "../../engine/core/d20.ts";
import { subskillKey } from "../../engine/core/keys.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import { type Part, totalOf } from "../../engine/core/parts.ts";
import * as engine from "../../engine/skillTwenty/index.ts";
import { storedField } from "../../history/changes.ts";
import { withFields } from "../../platform/data-model.ts";
import { copyOf, storedValue, withSystem } from "../../platform/documents.ts";
import { choice, count, group, integer, text } from "../../platform/fields.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { planAbility, planInitiative, planSkill, planUnarmed, UNARMED, type WeaponProfile } from "./checks.ts";
import { SkillTwentyArmour, SkillTwentySkill, SkillTwentyWeapon } from "./items.ts";
import { ID, startingPoints } from "./settings.ts";
import type { Options, Plan } from "./types.ts";

function perAbility() {
  return group(recordOf(engine.ABILITIES, () => count()));
}

export abstract class SkillTwentyActor extends withFields(HitPointActor, () => ({
  abilities: group(
    recordOf(engine.ABILITIES, () => group({ score: integer(engine.AVERAGE_SCORE, engine.SCORE_RANGE) })),
  ),
  advancement: group({ experience: integer(), skillPoints: integer(), raised: perAbility(), lost: perAbility() }),
  /** Each lethal blow that left it Out of Action. */
  criticalWounds: count(),
  bonuses: bonusFields(["checks", "attack", "damage", "defence", "hitPoints", "initiative"]),
})) {
  static override LOCALIZATION_PREFIXES = [...HitPointActor.LOCALIZATION_PREFIXES, "SKILLWRIGHT.skillTwenty.Actor"];

  declare modifiers: engine.Modifiers;
  declare skillFacts: SkillTwentySkill["facts"][];
  /** The total of each skill held, by its full key. */
  declare readonly skills: Record<string, { total: number; parts: Part[] }>;

  /** Player characters are heroic. */
  get standing(): engine.Tier {
    return "heroic";
  }

  get needsSurgery(): boolean {
    return this.criticalWounds > 0;
  }

  private get listed(): SkillTwentySkill[] {
    return listedSkills(this.ruleset).filter((skill) => skill instanceof SkillTwentySkill);
  }

  get listedFacts(): engine.SkillDefinition[] {
    return this.listed.map(({ facts }) => facts);
  }

  override get fallsDeadAtZero(): boolean {
    return engine.diesAtZero(this.standing);
  }

  protected override prepareTotals(): void {
    this.modifiers = engine.modifiersOf(engine.scoresOf(this.abilities));
    this.skillFacts = this.itemsOf(SkillTwentySkill).map(({ facts }) => facts);
    this.offerSkills(() =>
      Object.fromEntries(this.skillFacts.map((skill) => [engine.fullKeyOf(skill), this.totalOf(skill)])),
    );
  }

  totalOf(skill: engine.Skill): { total: number; parts: Part[] } {
    const bonuses = [...this.skillBonusParts(engine.fullKeyOf(skill)), ...this.bonus.parts("checks")];
    const { modifier, parts } = engine.skillCheck(skill, this.modifiers, { bonuses });
    return { total: modifier, parts };
  }

  hitPointParts(): Part[] {
    return [
      ...engine.hitPointParts(this.skillFacts, this.modifiers),
      ...this.skillBonusParts(engine.CORE_SKILLS.hitPoints),
    ];
  }

  private defenceParts(): Part[] {
    const bonuses = [...this.skillBonusParts(engine.CORE_SKILLS.defence), ...this.bonus.parts("defence")];
    return [...engine.defenceParts(this.skillFacts, this.modifiers), ...bonuses];
  }

  defenceAgainst({ profile }: Attack<WeaponProfile>): Defence {
    const worn = this.itemsOf(SkillTwentyArmour).map(({ label, defence, isInUse }) => ({
      name: label,
      defence,
      equipped: isInUse,
    }));
    const parts = [...this.defenceParts(), ...engine.armourParts(worn, profile.weaponClass)];
    return { target: totalOf(parts), parts };
  }

  planCheck(key: string, options: Options): Plan {
    const ability = engine.ABILITIES.find((id) => id === key);
    if (ability) return planAbility(this, ability, options);
    if (key === "initiative") return planInitiative(this, options);
    if (key === UNARMED) return planUnarmed(this, options);
    const save = Object.entries(engine.SAVES).find(([name]) => name === key)?.[1];
    const core = engine.SKILLS.filter((skill) =>
      Object.values<string>({ ...engine.CORE_SKILLS, ...engine.SAVES }).includes(skill.key),
    );
    const skill = engine.findSkill(this.skillFacts, save ?? key, [...this.listedFacts, ...core]);
    if (!skill) throw this.unknownCheck(key);
    return planSkill(this, skill, options);
  }

  passiveValue(key: string): number {
    return passiveValue(totalOf(this.planCheck(key, {}).parts));
  }

  override get changeRules(): readonly ChangeRule[] {
    return [...super.changeRules, engine.criticalBlowRule];
  }

  override harmChanges(harm: Harm): Change[] {
    const ability = engine.findSkill(this.skillFacts, engine.CORE_SKILLS.hitPoints)?.ability ?? "str";
    const score = storedField(this, `abilities.${ability}.score`);
    const [bought, effective] = [Number(storedValue(this.parent, score.path)), this.abilities[ability].score];
    const blow = { ...this.blowOf(harm), lethal: harm.lethal ?? false, bought, effective };
    const fields = [storedField(this, "hp.damage"), storedField(this, "criticalWounds")];
    return [byRule(engine.criticalBlowRule, fields, blow, [{ ...score, value: bought }])];
  }

  override get budgets(): Record<string, Budget> {
    return { ...super.budgets, experience: engine.experienceBudget(this.advancement) };
  }

  protected override plainProfile(): WeaponProfile {
    return { weaponClass: "primitive", lethal: true };
  }

  override abilityValues(): AbilityValue[] {
    return engine.ABILITIES.map((key) => ({ key, path: `abilities.${key}.score`, value: this.modifiers[key] }));
  }

  vitals(): Vital[] {
    const defence = this.defenceParts();
    const armoured = engine.WEAPON_CLASSES.map((weaponClass) => ({
      weaponClass,
      target: this.defenceAgainst({ profile: { weaponClass, lethal: true } }).target,
    })).filter(({ target }) => target !== totalOf(defence));
    const { parts } = planInitiative(this, {});
    return [
      {
        label: t("skillTwenty.defence"),
        value: numeral(totalOf(defence)),
        breakdown: breakdownOf(ID, defence),
        detail: armoured
          .map(({ weaponClass, target }) => `${t(`skillTwenty.WeaponClass.${weaponClass}`)} ${target}`)
          .join(" · "),
      },
      {
        label: nameOf(ID, "initiative"),
        value: signed(totalOf(parts)),
        breakdown: breakdownOf(ID, parts),
        key: "initiative",
      },
    ];
  }

  /** As bought, without effects. */
  get build(): engine.Character<SkillTwentySkill["facts"]> {
    const scores = recordOf(engine.ABILITIES, (id) => Number(storedValue(this.parent, `system.abilities.${id}.score`)));
    return { abilities: engine.abilitiesOf(scores), skills: this.skillFacts, advancement: this.advancement };
  }

  override creationSteps(): CreationStep[] {
    return engine.hasBudget(this.standing) ? engine.creationSteps(this.build, startingPoints()) : [];
  }

  /** The campaign's skills that the actor lacks, and the subskills that its weapons call for. */
  #unheld() {
    const weapons = this.itemsOf(SkillTwentyWeapon).filter(
      (weapon) => !this.skillFacts.some((skill) => engine.trains(skill, weapon)),
    );
    return this.listed.flatMap((skill) => {
      const users = weapons.filter((weapon) => skill.awaitsSubskill && weapon.skill === skill.key);
      const wanted = new Map([skill, ...users].map(({ subskill }) => [subskillKey(skill.key, subskill), subskill]));
      return [...wanted].flatMap(([key, subskill]) => (this.heldSkills.has(key) ? [] : { skill, subskill }));
    });
  }

  override finishCreation(): Edit {
    const unheld = this.#unheld();
    const { abilities, skills } = engine.finishCreation(
      {
        ...this.build,
        skills: [...this.skillFacts, ...unheld.map(({ skill, subskill }) => ({ ...skill.facts, subskill }))],
      },
      startingPoints(),
    );
    const bought = skills.map(({ id, ranks, specialty }) => ({ _id: id, system: { ranks, specialty } }));
    const added = unheld.flatMap(({ skill, subskill }, index) => {
      const system = bought[this.skillFacts.length + index]?.system;
      return system?.ranks ? withSystem(copyOf(skill.parent), { ...system, subskill }) : [];
    });
    return { actor: { system: { abilities } }, items: bought.slice(0, this.skillFacts.length), newItems: added };
  }
}

export class SkillTwentyCharacter extends SkillTwentyActor {}

export class SkillTwentyNpc extends withFields(SkillTwentyActor, () => ({
  tier: choice(engine.TIERS, "ordinary", "skillTwenty.Tier"),
  tagline: text(),
})) {
  override get standing(): engine.Tier {
    return this.tier;
  }
}
