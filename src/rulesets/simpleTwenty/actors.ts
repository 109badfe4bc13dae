import type { AbilityValue, Edit, Vital } from "../../characters/actor.ts";
import { HitPointActor } from "../../characters/hit-point-actor.ts";
import type { Attack, Defence } from "../../contract/attack.ts";
import { breakdownOf, nameOf } from "../../contract/names.ts";
import { bonusFields } from "../../effects/bonuses.ts";
import type { CreationStep } from "../../engine/core/creation.ts";
import { nameFromKey, splitKey, subskillKey } from "../../engine/core/keys.ts";
import { recordOf } from "../../engine/core/numbers.ts";
import { type Part, totalOf } from "../../engine/core/parts.ts";
import * as engine from "../../engine/simpleTwenty/index.ts";
import { withFields } from "../../platform/data-model.ts";
import { storedValue } from "../../platform/documents.ts";
import { group, integer, toggle } from "../../platform/fields.ts";
import { numeral, signed, t } from "../../platform/text.ts";
import { planAbility, planAttack, planInitiative, planSave, planSkill } from "./checks.ts";
import { finishCreation } from "./finish.ts";
import { SimpleTwentyArmour, SimpleTwentySkill } from "./items.ts";
import { ID } from "./settings.ts";
import { SimpleTwentyBackground, SimpleTwentyFeat } from "./traits.ts";
import type { Options, Plan } from "./types.ts";
import { withNames } from "./words.ts";

export const EXTRAS = ["skillPoints", "feats", "skillCap", "baseAttack"] as const;
const BONUSES = [
  "checks",
  "saves",
  ...engine.SAVES,
  "attack",
  "damage",
  "defence",
  "reduction",
  "hitPoints",
  "initiative",
] as const;

export abstract class SimpleTwentyActor extends withFields(HitPointActor, () => ({
  abilities: group(
    recordOf(engine.ABILITIES, () => group({ score: integer(engine.STARTING_SCORE, engine.SCORE_RANGE) })),
  ),
  extras: group(recordOf(EXTRAS, () => integer())),
  bonuses: bonusFields(BONUSES),
})) {
  static override LOCALIZATION_PREFIXES = [...HitPointActor.LOCALIZATION_PREFIXES, "SKILLWRIGHT.simpleTwenty.Actor"];

  /** As the engine takes it, effects included. */
  declare build: engine.Character;
  /** The total of each skill held, by its full key. */
  declare readonly skills: Record<string, { total: number; parts: Part[] }>;

  protected override prepareTotals(): void {
    const worn = this.itemsOf(SimpleTwentyArmour).filter(({ isInUse }) => isInUse);
    this.build = {
      scores: recordOf(engine.ABILITIES, (id) => this.abilities[id].score),
      background: this.itemsOf(SimpleTwentyBackground).at(-1)?.facts ?? null,
      skills: this.itemsOf(SimpleTwentySkill).map(({ facts }) => facts),
      feats: this.itemsOf(SimpleTwentyFeat).map(({ facts }) => facts),
      armour: worn.map(({ facts }) => facts),
      extras: this.extras,
    };
    this.offerSkills(() =>
      Object.fromEntries(
        this.build.skills.map((skill) => [subskillKey(skill.key, skill.subskill), this.totalOf(skill)]),
      ),
    );
  }

  /** With the scores as they were dealt, so that an effect changes no budget. */
  get dealt(): engine.Character {
    const scores = recordOf(engine.ABILITIES, (id) => Number(storedValue(this.parent, `system.abilities.${id}.score`)));
    return { ...this.build, scores };
  }

  totalOf(skill: engine.Skill): { total: number; parts: Part[] } {
    const bonuses = [...this.skillBonusParts(subskillKey(skill.key, skill.subskill)), ...this.bonus.parts("checks")];
    const parts = [...engine.skillParts(this.build, skill), ...bonuses];
    return { total: totalOf(parts), parts };
  }

  hitPointParts(): Part[] {
    return engine.hitPointParts(this.build);
  }

  defenceAgainst(_attack?: Attack, attacker?: string): Required<Pick<Defence, "target" | "parts" | "reduction">> {
    const parts = [...engine.defenceParts(this.build, attacker), ...this.bonus.parts("defence")];
    const reduction = [...engine.reductionParts(this.build.armour), ...this.bonus.parts("reduction")];
    return { target: totalOf(parts), parts, reduction };
  }

  planCheck(key: string, options: Options): Plan {
    const among = <Id extends string>(ids: readonly Id[]) => ids.find((id) => id === key);
    const [ability, save, attack] = [among(engine.ABILITIES), among(engine.SAVES), among(engine.ATTACK_KINDS)];
    if (ability) return planAbility(this, ability, options);
    if (save) return planSave(this, save, options);
    if (attack) return planAttack(this, attack, options);
    if (key === "initiative") return planInitiative(this, options);

    const skill = this.findSkill(key);
    if (!(skill instanceof SimpleTwentySkill)) throw this.unknownCheck(key);
    if (skill.fullKey === key) return planSkill(this, skill.facts, options);
    if (!skill.takesSubskill) throw this.unknownCheck(key);
    const slug = splitKey(key).subskill;
    const subskill = skill.suggestions.find((name) => subskillKey(skill.key, name) === key) ?? nameFromKey(slug);
    const name = t("Skill.withSubskill", { skill: skill.label, subskill });
    return planSkill(this, { ...skill.facts, name, subskill, points: 0 }, options);
  }

  passiveValue(key: string): number {
    return engine.passiveValue(totalOf(this.planCheck(key, {}).parts));
  }

  override plainReduction(): Part[] {
    return this.defenceAgainst().reduction;
  }

  override abilityValues(): AbilityValue[] {
    return engine.ABILITIES.map((key) => ({
      key,
      path: `abilities.${key}.score`,
      value: engine.abilityModifier(this.abilities[key].score),
    }));
  }

  vitals(): Vital[] {
    const { target, parts, reduction } = this.defenceAgainst();
    const initiative = planInitiative(this, {}).parts;
    const vital = (key: string, value: string, shown: Part[]): Vital => ({
      label: nameOf(ID, key),
      value,
      breakdown: breakdownOf(ID, shown),
    });
    return [
      vital("defence", numeral(target), parts),
      vital("reduction", numeral(totalOf(reduction)), reduction),
      { ...vital("initiative", signed(totalOf(initiative)), initiative), key: "initiative" },
    ];
  }

  override creationSteps(): CreationStep[] {
    const steps = this.isCharacter ? engine.creationSteps(this.dealt) : [];
    return steps.map((step) => ({ ...step, warnings: withNames(step.warnings) }));
  }

  override finishCreation(): Promise<Edit> {
    return finishCreation(this);
  }
}

export class SimpleTwentyCharacter extends SimpleTwentyActor {}

export class SimpleTwentyNpc extends withFields(SimpleTwentyActor, () => ({ diesAtZero: toggle() })) {
  override get fallsDeadAtZero(): boolean {
    return this.diesAtZero;
  }
}
