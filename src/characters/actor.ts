import { additionsOf } from "../contract/additions.ts";
import { withModifier } from "../contract/check-rules.ts";
import { AS_ANSWER, type CheckOptions, type CheckPlan } from "../contract/check.ts";
import { blankSkillBonuses, Bonuses } from "../effects/bonuses.ts";
import type { ChangeRule, Json } from "../engine/core/changes.ts";
import type { Budget, CreationStep } from "../engine/core/creation.ts";
import { splitKey } from "../engine/core/keys.ts";
import { type Part, totalOf } from "../engine/core/parts.ts";
import { RuleError } from "../engine/core/problems.ts";
import { expressionOf, type Formula, scopeOf, wholeOf } from "../engine/custom/expression.ts";
import type { Inputs } from "../engine/custom/mechanic.ts";
import { poolRule } from "../engine/custom/pools.ts";
import type { PoolSpec } from "../engine/custom/schema.ts";
import { HarmableModel, poolPath } from "../harm/harmable.ts";
import { MOST_SPENT } from "../harm/pools.ts";
import type { Keyed } from "../history/history.ts";
import { withFields } from "../platform/data-model.ts";
import { type Data, type ItemData, updateSource } from "../platform/documents.ts";
import { count, decimal, html, keyed, text } from "../platform/fields.ts";
import { Refusal } from "../platform/notify.ts";
import { publicName } from "../platform/tokens.ts";
import { newActorData } from "./new-actor.ts";
import { listedSkill } from "./skill-list.ts";
import { SkillModel } from "./skill.ts";

/** A number that the sheet's header and the party screen show. */
export interface Vital {
  label: string;
  value: string;
  /** Small print under the value. */
  detail?: string;
  breakdown?: string;
  /** The check that a click on it rolls. */
  key?: string;
}

/** An ability or a Stat. */
export interface AbilityValue {
  key: string;
  /** What it adds to a roll. */
  value: number;
  /** The stored field under `system` that an effect raises. */
  path: string;
  /** The one that holds the ability itself, if that is another. */
  scorePath?: string;
}

/** Edits to an actor and its items that belong together. Item updates carry their `_id`. */
export interface Edit {
  actor?: Data;
  items?: Data[];
  newItems?: ItemData[];
}

/** The data model of a character or an NPC: an actor that has skills and bonuses, and rolls. */
export abstract class ActorModel
  extends withFields(HarmableModel, () => ({
    /** Who they are in a few words, and their story. The whole party may read both. */
    concept: text(),
    biography: html(),
    /** For the GM: how an NPC fights, and how many ready heroes it is a match for. */
    tactics: text(),
    threat: decimal(0, { max: 1000 }),
    /** What has been taken from each of the GM's pools, and what each of their text fields holds. */
    pools: keyed(count(0, MOST_SPENT)),
    texts: keyed(text()),
  }))
  implements Keyed
{
  /** Each ruleset stores this with `bonusFields`. */
  declare bonuses: { skills: Record<string, number> };
  declare bonus: Bonuses<keyof this["bonuses"]>;
  /** By full key. */
  declare heldSkills: Map<string, SkillModel>;

  /** Throws a refusal for a key that the actor cannot roll. `initiative` is always known. */
  abstract planCheck(key: string, options: CheckOptions): CheckPlan;
  /** The target number that this actor sets for others without rolling. */
  abstract passiveValue(key: string): number;
  abstract vitals(): Vital[];
  /** What its ruleset's defences need to know of an attack that has no weapon. */
  protected plainProfile(_isRanged: boolean): object {
    return {};
  }

  /** An action's attack: a check against each defender, which settles only whether it hits. */
  planPlainAttack(key: string, options: CheckOptions, isRanged: boolean): CheckPlan {
    const plan = this.planCheck(key, { ...options, ...AS_ANSWER, opposed: "passive" });
    const bonus: Bonuses<PropertyKey> = this.bonus;
    const added = plan.attack ? [] : bonus.parts("attack");
    const attack = { profile: this.plainProfile(isRanged), isRanged, isPlain: true };
    return { ...plan, parts: [...plan.parts, ...added], check: withModifier(plan.check, totalOf(added)), attack };
  }

  /** What a formula may use as `@key`, and an effect may raise. */
  abilityValues(): AbilityValue[] {
    return [];
  }

  override get poolSpecs(): readonly PoolSpec[] {
    return additionsOf(this.ruleset).pools;
  }

  /** What the formula of a pool may use: each ability, and with `Mod` what it adds to a roll. */
  get formulaValues(): Inputs {
    const pairs = this.abilityValues().flatMap(({ key, value, path, scorePath = path }) => [
      [key, Number(foundry.utils.getProperty(this, scorePath))] as const,
      [`${key}Mod`, value] as const,
    ]);
    return Object.fromEntries(pairs);
  }

  /** A formula that fails for this actor, as by dividing by zero, counts as 0. */
  poolFigure(formula: Formula, more: Inputs = {}): number {
    try {
      return wholeOf(expressionOf(formula).evaluate(scopeOf({ ...this.formulaValues, ...more })));
    } catch (error) {
      if (error instanceof RuleError) return 0;
      throw error;
    }
  }

  override get gauges(): Record<string, { value: number; max: number }> {
    const all = this.poolSpecs.map(({ key, max: formula }) => {
      const max = Math.max(0, this.poolFigure(formula) + totalOf(this.bonus.parts(`skills.${key}`)));
      return [key, { value: max - (this.pools[key] ?? 0), max }] as const;
    });
    return Object.fromEntries(all);
  }

  override get changeRules(): readonly ChangeRule[] {
    return [...super.changeRules, poolRule];
  }

  unstoredValue(path: string): Json {
    return path.startsWith(poolPath("")) ? 0 : undefined;
  }

  /** Empty for an actor that is not built by the rules for characters. */
  creationSteps(): CreationStep[] {
    return [];
  }
  /** Spends what is left, legally. The campaign's skill list has been loaded. */
  finishCreation(): Edit | Promise<Edit> {
    return {};
  }

  /** For a check that needs more dice than its own: rolls them, and gives what the card must keep. */
  rollExtra?(plan: CheckPlan, faces: number[], evaluation: Roll.Options): Promise<{ extra: object; rolls: Roll[] }>;

  /** Nothing has been spent on it yet, so its sheet opens ready to edit. */
  get isBlank(): boolean {
    const steps = this.creationSteps();
    return steps.length ? !steps.some(({ done }) => done) : this.parent.items.size === 0;
  }

  /** What it has to spend and has spent, by a key for each kind of points. */
  get budgets(): Record<string, Budget> {
    return Object.fromEntries(this.creationSteps().flatMap(({ key, budget }) => (budget ? [[key, budget]] : [])));
  }

  override prepareBaseData(): void {
    super.prepareBaseData();

    this.bonuses.skills = { ...blankSkillBonuses(this.parent), ...this.bonuses.skills };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.bonus = new Bonuses(this.parent, this.bonuses);
    const skills = this.itemsOf(SkillModel).filter((skill) => skill.ruleset === this.ruleset);
    this.heldSkills = new Map(skills.map((skill) => [skill.fullKey, skill]));
    this.prepareTotals?.();
  }

  /** Derives its totals, once its bonuses and skills are known and before its hit points are. */
  protected prepareTotals?(): void;

  /** `system.skills` is for macros and formulas. Totalling every skill is slow, so it waits until one of them asks. */
  protected offerSkills(get: () => object): void {
    Object.defineProperty(this, "skills", { get, enumerable: true, configurable: true });
  }

  /** The skill as held, else its parent skill as held, else as the campaign lists it. */
  findSkill(fullKey: string): SkillModel | undefined {
    const { key } = splitKey(fullKey);
    return this.heldSkills.get(fullKey) ?? this.heldSkills.get(key) ?? listedSkill(this.ruleset, key);
  }

  /** The skill's own bonus, and those of effects on it or on its parent skill. */
  skillBonusParts(fullKey: string): Part[] {
    const own = this.heldSkills.get(fullKey)?.bonus ?? 0;
    const effects = this.bonus.parts(`skills.${splitKey(fullKey).key}`, `skills.${fullKey}`);
    return own ? [{ key: "bonus", value: own }, ...effects] : effects;
  }

  protected unknownCheck(key: string): Refusal {
    return new Refusal("Roll.unknownCheck", { actor: publicName(this.parent), key });
  }

  protected override async _preCreate(data: Data, options: object, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    updateSource(this.parent, await newActorData(this, data));
    return undefined;
  }
}
