import type { AbilityValue, Edit, Vital } from "../../characters/actor.ts";
import { HitPointActor } from "../../characters/hit-point-actor.ts";
import type { Defence } from "../../contract/attack.ts";
import { breakdownOf, nameOf } from "../../contract/names.ts";
import { bonusFields } from "../../effects/bonuses.ts";
import type { CreationStep } from "../../engine/core/creation.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import { type Part, totalOf } from "../../engine/core/parts.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import { withFields } from "../../platform/data-model.ts";
import { storedValue } from "../../platform/documents.ts";
import { group, integer, toggle } from "../../platform/fields.ts";
import { numeral, t } from "../../platform/text.ts";
import { FLAT_FOOTED } from "./card.ts";
import { planInitiative, planSkill, planTask, subjectOf } from "./checks.ts";
import { finishCreation } from "./finish.ts";
import { SanctionedArmour, SanctionedProfession } from "./items.ts";
import { counterParts } from "./perks.ts";
import { ID, rankTable, settings } from "./settings.ts";
import { SanctionedSkill } from "./skill.ts";
import type { Options, Plan } from "./types.ts";

export const AWARDS = [...engine.POINT_POOLS, "attributes"] as const;

export abstract class SanctionedActor extends withFields(HitPointActor, () => ({
  careerLevel: integer(1, engine.CAREER_LEVEL_RANGE),
  attributes: group(recordOf(engine.ATTRIBUTES, () => integer(0, { min: -20, max: 50 }))),
  bonuses: bonusFields(["checks", "faces", "attack", "damage", "defence", "reduction", "hitPoints", "initiative"]),
})) {
  static override LOCALIZATION_PREFIXES = [...HitPointActor.LOCALIZATION_PREFIXES, "SKILLWRIGHT.sanctioned.Actor"];

  declare profession: SanctionedProfession | undefined;
  declare armour: engine.Armour;
  declare skillFacts: SanctionedSkill["facts"][];
  declare totalContext: engine.TotalContext;
  /** The total of each skill held, by its key. */
  declare readonly skills: Record<string, engine.SkillTotal>;

  protected override prepareTotals(): void {
    [this.profession] = this.itemsOf(SanctionedProfession);
    this.armour = engine.armourWorn(this.itemsOf(SanctionedArmour).filter(({ isInUse }) => isInUse));
    this.skillFacts = this.itemsOf(SanctionedSkill).map(({ facts }) => facts);
    const familyRanks = engine.familyRanksOf(this.skillFacts);
    this.totalContext = { attributes: this.attributes, familyRanks, table: rankTable() };
    this.offerSkills(() => Object.fromEntries(this.skillFacts.map((skill) => [skill.key, this.totalOf(skill)])));
  }

  /** A bonus to a family reaches its skills, as its ranks do. */
  private bonusDiceOf({ key, kind, family }: engine.Skill): Part[] {
    return [...this.skillBonusParts(key), ...(kind === "skill" && family ? this.skillBonusParts(family) : [])];
  }

  totalOf(skill: engine.Skill, further: readonly Part[] = []): engine.SkillTotal {
    const bonuses = [...this.bonusDiceOf(skill), ...this.bonus.parts("checks"), ...further];
    return engine.skillTotal(skill, this.totalContext, bonuses);
  }

  skillOf(key: string): SanctionedSkill | undefined {
    const skill = this.findSkill(key) ?? this.findSkill(engine.keyFromNotation(key));
    return skill instanceof SanctionedSkill ? skill : undefined;
  }

  coreSkill(key: keyof typeof engine.CORE_SKILLS): engine.Skill {
    return this.skillOf(key)?.facts ?? engine.CORE_SKILLS[key];
  }

  hitPointParts(): Part[] {
    return engine.hitPointParts(this.attributes.con, this.careerLevel, counterParts(this, "hitPoints"));
  }

  initiativeDice(): Part[] {
    return [...counterParts(this, "initiative"), ...this.bonus.parts("initiative")];
  }

  defenceAgainst(): Required<Omit<Defence, "extra" | "spread">> {
    const dodge = this.coreSkill(engine.DODGE);
    const flatFooted = this.parent.statuses.has(FLAT_FOOTED);
    const defender = { dodge: this.totalOf(dodge), dex: this.attributes.dex, flatFooted };
    const parts = engine.defenceParts(defender, [...counterParts(this, "defence"), ...this.bonus.parts("defence")]);
    const reduction = engine.reductionParts(defender, this.armour.reduction, [
      ...counterParts(this, "reduction"),
      ...this.bonus.parts("reduction"),
    ]);
    return { target: totalOf(parts), parts, reduction };
  }

  planCheck(key: string, options: Options): Plan {
    if (key === "initiative") return planInitiative(this, options);
    const subject = subjectOf(this, key);
    if (!subject) throw this.unknownCheck(key);
    return planTask(this, subject, options);
  }

  passiveValue(key: string): number {
    const facts = key === "initiative" ? this.coreSkill(engine.REACTIONS) : subjectOf(this, key)?.facts;
    if (!facts) throw this.unknownCheck(key);
    return totalOf(engine.opposedDifficulty(this.totalOf(facts), settings.opposedBase.value));
  }

  /** With no attack to dodge, the Dodge counter bonus takes nothing off. */
  override plainReduction(): Part[] {
    return this.defenceAgainst().reduction.filter(({ key }) => key !== "counterBonus");
  }

  override planPlainAttack(key: string, options: Options, isRanged: boolean): Plan {
    const subject = subjectOf(this, key);
    if (!subject) throw this.unknownCheck(key);
    const plan = planSkill(this, subject, options, { dice: this.bonus.parts("attack") });
    return { ...plan, attack: { profile: {}, isRanged, isPlain: true } };
  }

  override abilityValues(): AbilityValue[] {
    return engine.ATTRIBUTES.map((key) => ({ key, path: `attributes.${key}`, value: this.attributes[key] }));
  }

  vitals(): Vital[] {
    const { target, parts, reduction } = this.defenceAgainst();
    const initiative = this.totalOf(this.coreSkill(engine.REACTIONS), this.initiativeDice());
    const protection = reduction.length
      ? t("sanctioned.Row.reduction", { reduction: `(${breakdownOf(ID, reduction)})` })
      : "";
    return [
      {
        label: t("sanctioned.defence"),
        value: numeral(target),
        breakdown: [breakdownOf(ID, parts), protection].filter(Boolean).join(". "),
        detail: t("sanctioned.Row.reduction", { reduction: numeral(totalOf(reduction)) }),
      },
      {
        label: nameOf(ID, "initiative"),
        value: t("sanctioned.pool", { pool: initiative.pool }),
        breakdown: breakdownOf(ID, initiative.parts),
        key: "initiative",
      },
    ];
  }
}

export class SanctionedCharacter extends withFields(SanctionedActor, () => ({
  awarded: group(recordOf(AWARDS, () => integer())),
})) {
  /** As bought, without effects. */
  get build(): engine.Character {
    const stored = (path: string) => Number(storedValue(this.parent, `system.${path}`));
    return {
      careerLevel: stored("careerLevel"),
      attributes: recordOf(engine.ATTRIBUTES, (key) => stored(`attributes.${key}`)),
      profession: this.profession,
      skills: this.skillFacts,
      awarded: this.awarded,
    };
  }

  override creationSteps(): CreationStep[] {
    return engine.creationSteps(this.build);
  }

  override finishCreation(): Promise<Edit> {
    return finishCreation(this);
  }
}

export class SanctionedNpc extends withFields(SanctionedActor, () => ({ diesAtZero: toggle() })) {
  override get fallsDeadAtZero(): boolean {
    return this.diesAtZero;
  }
}
