import type { Attack, Defence, Harm, Outlook } from "../contract/attack.ts";
import type { CheckOptions, CheckPlan } from "../contract/check.ts";
import { type Ruleset, rulesetOfType } from "../contract/ruleset.ts";
import { blankSkillBonuses, Bonuses } from "../effects/bonuses.ts";
import type { Change, ChangeRule, Json } from "../engine/core/changes.ts";
import type { Budget, CreationStep } from "../engine/core/creation.ts";
import { splitKey } from "../engine/core/keys.ts";
import type { Part } from "../engine/core/parts.ts";
import { forgetHistory, type StoredSteps } from "../history/history.ts";
import { typeDataModel, withFields } from "../platform/data-model.ts";
import { type Data, type ItemData, updateSource } from "../platform/documents.ts";
import { html, snapshot } from "../platform/fields.ts";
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

/** Edits to an actor and its items that belong together. Item updates carry their `_id`. */
export interface Edit {
  actor?: Data;
  items?: Data[];
  newItems?: ItemData[];
}

export abstract class ActorModel extends withFields(typeDataModel<Actor.Implementation>(), () => ({
  notes: html(),
  gmNotes: html(),
  history: snapshot<StoredSteps>(),
})) {
  static override LOCALIZATION_PREFIXES = ["SKILLWRIGHT.Actor"];
  /** The path under `system` of the token's bar, which holds `value` and `max`. */
  static barPath = "hp";

  /** Each ruleset stores this with `bonusFields`. */
  declare bonuses: { skills: Record<string, number> };
  declare bonus: Bonuses;
  /** By full key. */
  declare heldSkills: Map<string, SkillModel>;

  /** Throws a refusal for a key that the actor cannot roll. `initiative` is always known; with `rollOff` it is really rolled. */
  abstract planCheck(key: string, options: CheckOptions): CheckPlan;
  /** The target number that this actor sets for others without rolling. */
  abstract passiveValue(key: string): number;
  abstract defenceAgainst(attack: Attack, attacker: ActorModel | undefined): Defence;
  /** The rules that its history's changes may name. */
  abstract get changeRules(): readonly ChangeRule[];
  abstract harmChanges(harm: Harm): Change[];
  /** How it would stand, as far as this harm is concerned, if its stored fields had these values. */
  abstract outlook(valueAt: (path: string) => Json, harm?: Harm): Outlook;
  /** The statuses that follow from its wounds. */
  abstract get conditions(): string[];
  /** What the token's bar shows, and what its maximum is made of. */
  abstract get bar(): { value: number; max: number; parts?: Part[] };
  /** The changes that make the token's bar show this value. */
  abstract barChanges(value: number): Change[];
  abstract vitals(): Vital[];
  /** Empty for an actor that is not built by the rules for characters. */
  abstract creationSteps(): CreationStep[];
  /** Spends what is left, legally. The campaign's skill list has been loaded. */
  abstract finishCreation(): Edit | Promise<Edit>;

  /** For a defender who rolls: settles the defence once the attack is certain to be made. */
  rollDefence?(defence: Defence): Promise<{ defence: Defence; rolls: Roll[] }>;
  /** For a check that needs more dice than its own: rolls them, and gives what the card must keep. */
  rollExtra?(plan: CheckPlan, faces: number[], evaluation: Roll.Options): Promise<{ extra: object; rolls: Roll[] }>;

  get ruleset(): Ruleset {
    const ruleset = rulesetOfType(this.parent.type);
    if (!ruleset) throw new Error(`No ruleset has the actor type "${this.parent.type}".`);
    return ruleset;
  }

  get barPath(): string {
    return (this.constructor as typeof ActorModel).barPath;
  }

  /** The track that the token's bar shows, for a ruleset that has several. */
  get barTrack(): string | undefined {
    return undefined;
  }

  get isCharacter(): boolean {
    return this.parent.type.endsWith("Character");
  }

  /** Nothing has been spent on it yet, so its sheet opens ready to edit. */
  get isBlank(): boolean {
    const steps = this.creationSteps();
    return steps.length ? !steps.some(({ done }) => done) : this.parent.items.size === 0;
  }

  /** What it has to spend and has spent, by a key for each kind of points. */
  get budgets(): Record<string, Budget> {
    return Object.fromEntries(this.creationSteps().flatMap(({ key, budget }) => (budget ? [[key, budget]] : [])));
  }

  /** By its wounds, or marked so by hand. */
  get isDead(): boolean {
    return this.parent.statuses.has(CONFIG.specialStatusEffects.DEFEATED) || this.conditions.includes("dead");
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    forgetHistory(this.parent);
    this.bonuses.skills = { ...blankSkillBonuses(this.parent), ...this.bonuses.skills };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.bonus = new Bonuses(this.parent, this.bonuses);
    const skills = this.itemsOf(SkillModel).filter((skill) => skill.ruleset === this.ruleset);
    this.heldSkills = new Map(skills.map((skill) => [skill.fullKey, skill]));
  }

  /** `system.skills` is for macros and formulas. Totalling every skill is slow, so it waits until one of them asks. */
  protected offerSkills(get: () => object): void {
    Object.defineProperty(this, "skills", { get, enumerable: true, configurable: true });
  }

  /** The data models of its items of one class, in the order of the sheet. */
  itemsOf<Model>(modelClass: abstract new (...args: never[]) => Model): Model[] {
    const models = this.parent.items.contents.toSorted((a, b) => a.sort - b.sort).map((item): unknown => item.system);
    return models.filter((model): model is Model => model instanceof modelClass);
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
