import { type AbilityValue, ActorModel, type Edit, type Vital } from "../characters/actor.ts";
import type { Defence } from "../contract/attack.ts";
import type { Harm } from "../contract/harm.ts";
import { breakdownOf } from "../contract/names.ts";
import { bonusFields } from "../effects/bonuses.ts";
import { byRule, type Change, type ChangeRule, type Json } from "../engine/core/changes.ts";
import type { Budget, CreationStep } from "../engine/core/creation.ts";
import { recordOf, sum } from "../engine/core/numbers.ts";
import { type Part, totalOf, withoutZeros } from "../engine/core/parts.ts";
import { finishedCharacter, stepsOfCreation } from "../engine/custom/creation.ts";
import { expressionOf, type Formula } from "../engine/custom/expression.ts";
import { Figures, hasRanks } from "../engine/custom/figures.ts";
import { chainRule, type Link, spentAfter } from "../engine/custom/pools.ts";
import type { Game, PoolSpec } from "../engine/custom/schema.ts";
import { DISABLING } from "../harm/cannot-act.ts";
import { type Outlook, poolPath } from "../harm/harmable.ts";
import { type ClassOf, withFields } from "../platform/data-model.ts";
import { group, integer, keyed, toggle } from "../platform/fields.ts";
import { numeral, t } from "../platform/text.ts";
import { planGameCheck } from "./checks.ts";
import { gameField, gameOf, NO_GAME } from "./game-field.ts";
import { CustomArmour, CustomSkill, CustomWeapon } from "./items.ts";
import type { CustomOptions, CustomPlan } from "./types.ts";

const DEAD = "dead";
const OUT_OF_ACTION = "outOfAction";

/** A character or an NPC in any game of the workshop's. What its game no longer has stays stored, out of sight. */
export abstract class CustomActor extends withFields(ActorModel, () => ({
  game: gameField(),
  attributes: keyed(integer()),
  advancement: group({ experience: integer(), spent: integer(), skillPoints: integer(), raised: keyed(integer()) }),
  bonuses: bonusFields(["checks", "attack", "damage", "defence", "reduction", "initiative"]),
})) {
  static override barPath = "health";

  declare figures: Figures;

  get rules(): Game {
    return gameOf(this.ruleset);
  }

  get isOrphan(): boolean {
    return this.rules === NO_GAME;
  }

  get fallsDeadAtZero(): boolean {
    return false;
  }

  override itemsOf<Model>(modelClass: ClassOf<Model>): Model[] {
    const isOutOfPlay = (skill: CustomSkill) => skill.isRetired || skill.game !== this.game;
    return super.itemsOf(modelClass).filter((model) => !(model instanceof CustomSkill && isOutOfPlay(model)));
  }

  /** Its values under these rules, which need not be those that it plays by. */
  figuresUnder(
    rules: Game,
    spent: Readonly<Record<string, number>> = this.pools,
    skills = this.itemsOf(CustomSkill).map(({ facts }) => facts),
  ): Figures {
    return new Figures(rules, {
      attributes: this.attributes,
      spent,
      skills,
      bonuses: (key) => this.bonus.parts(`skills.${key}`),
    });
  }

  protected override prepareTotals(): void {
    this.figures = this.figuresUnder(this.rules);
    this.offerSkills(() =>
      recordOf([...this.heldSkills.keys()], (key) => {
        const { parts } = this.planCheck(key, {});
        return { total: totalOf(parts), parts };
      }),
    );
  }

  override unstoredValue(path: string): Json {
    if (path.startsWith("system.advancement.raised.")) return 0;
    return (
      this.rules.attributes.find(({ key }) => path === `system.attributes.${key}`)?.start ?? super.unstoredValue(path)
    );
  }

  override abilityValues(): AbilityValue[] {
    const { figures, rules } = this;
    const valueOf = (key: string, name: string) => ({ key, path: `bonuses.skills.${key}`, value: figures.named(name) });
    return [
      ...rules.attributes.map(({ key }) => ({ ...valueOf(key, `${key}Mod`), scorePath: `attributes.${key}` })),
      ...rules.derived.map(({ key }) => valueOf(key, key)),
    ];
  }

  override poolFigure(formula: Formula): number {
    return this.figures.value(formula);
  }

  planCheck(key: string, options: CustomOptions): CustomPlan {
    return planGameCheck(this, key, options);
  }

  passiveValue(key: string): number {
    return this.figures.value(this.rules.check.passive, { skill: totalOf(this.planCheck(key, {}).parts) });
  }

  #armourParts(role: Game["combat"]["armour"]): Part[] {
    const worn = this.itemsOf(CustomArmour).filter(({ isInUse }) => isInUse && this.rules.combat.armour === role);
    const [best] = worn.sort((a, b) => b.protection - a.protection);
    return best ? withoutZeros([{ key: "armour", name: best.label, value: best.protection }]) : [];
  }

  defenceAgainst(): Required<Pick<Defence, "target" | "parts" | "reduction">> {
    const parts = [
      ...this.figures.parts(this.rules.combat.defence),
      ...this.#armourParts("defence"),
      ...this.bonus.parts("defence"),
    ];
    return { target: totalOf(parts), parts, reduction: this.plainReduction() };
  }

  override plainReduction(): Part[] {
    return [...this.#armourParts("damage"), ...this.bonus.parts("reduction")];
  }

  get #chain(): PoolSpec[] {
    return this.rules.pools.filter(({ takesHarm }) => takesHarm);
  }

  #statusesIn({ states }: Figures): string[] {
    const ids = states.map(({ status }) => (status === OUT_OF_ACTION && this.fallsDeadAtZero ? DEAD : status));
    const known = [...new Set(ids)].filter((id) => CONFIG.statusEffects.some((each) => each.id === id));
    return known.includes(DEAD) ? [DEAD] : known;
  }

  override get woundStatuses(): string[] {
    return this.#statusesIn(this.figures);
  }

  override get changeRules(): readonly ChangeRule[] {
    return [...super.changeRules, chainRule];
  }

  #links(): Link[] {
    const isFatal = (status: string) => status === DEAD || (status === OUT_OF_ACTION && this.fallsDeadAtZero);
    return this.#chain.map(({ key }) => {
      const limits = this.rules.states
        .filter(({ pool, status }) => pool === key && isFatal(status))
        .map(({ at }) => this.figures.value(at));
      return { max: this.figures.named(`${key}Max`), deadAt: limits.length ? Math.max(...limits) : null };
    });
  }

  harmChanges({ amount, revives = false }: Harm): Change[] {
    const fields = this.#chain.map(({ key }) => ({ path: poolPath(key) }));
    return fields.length ? [byRule(chainRule, fields, { amount, revives, chain: this.#links() })] : [];
  }

  barChanges(value: number): Change[] {
    const spent = spentAfter(
      this.#chain.map(() => 0),
      this.#links(),
      Math.max(0, this.bar.max - value),
    );
    return this.#chain.map(({ key }, place) => ({ kind: "set", path: poolPath(key), to: spent[place] }));
  }

  #barIn(figures: Figures): { value: number; max: number } {
    const total = (ending: string) => sum(this.#chain.map(({ key }) => figures.named(key + ending)));
    return { value: total(""), max: total("Max") };
  }

  outlook(valueAt: (path: string) => Json): Outlook {
    const spent = recordOf(
      this.rules.pools.map(({ key }) => key),
      (key) => Number(valueAt(poolPath(key)) ?? 0),
    );
    const figures = this.figuresUnder(this.rules, spent, [...this.figures.character.skills]);
    const { value, max } = this.#barIn(figures);
    const statuses = this.#statusesIn(figures);
    return { value, max, taken: max - value, status: statuses.find((id) => DISABLING.includes(id)) ?? statuses.at(-1) };
  }

  /** All the pools that take harm, together. */
  get health(): { value: number; max: number } {
    return this.#barIn(this.figures);
  }

  get bar(): { value: number; max: number; parts: Part[] } {
    return { ...this.health, parts: this.#chain.flatMap(({ key, max }) => this.figures.derivedParts(key, max)) };
  }

  vitals(): Vital[] {
    const { id } = this.ruleset;
    const { target, parts, reduction } = this.defenceAgainst();
    const initiative = this.planCheck("initiative", {}).parts;
    const vital = (label: string, value: number, shown: Part[]) => ({
      label,
      value: numeral(value),
      breakdown: breakdownOf(id, shown),
    });
    return [
      vital(t("Game.defence"), target, parts),
      ...(reduction.length ? [vital(t("Part.armour"), totalOf(reduction), reduction)] : []),
      { ...vital(t("Check.initiative"), totalOf(initiative), initiative), key: "initiative" },
    ];
  }
}

export class CustomCharacter extends CustomActor {
  override creationSteps(): CreationStep[] {
    return this.isOrphan ? [] : stepsOfCreation(this.figures, this.advancement);
  }

  override get isBlank(): boolean {
    return !this.isOrphan && !this.figures.character.skills.some(hasRanks);
  }

  override get budgets(): Record<string, Budget> {
    return { ...super.budgets, experience: { spent: this.advancement.spent, total: this.advancement.experience } };
  }

  override finishCreation(): Edit {
    const held = this.itemsOf(CustomSkill).filter((skill) => !skill.awaitsSubskill || skill.ranks);
    const { rules } = this;
    const inCombat = [rules.combat.defence, rules.combat.initiative, ...rules.pools.map(({ max }) => max)].flatMap(
      (formula) => expressionOf(formula).names,
    );
    const useful = [...this.itemsOf(CustomWeapon).map(({ skill }) => skill), ...inCombat];
    const { attributes, skills } = finishedCharacter(
      this.figuresUnder(
        rules,
        {},
        held.map(({ facts }) => facts),
      ),
      this.advancement,
      useful,
    );
    const items = held.map(({ parent }, place) => ({
      _id: parent.id,
      system: { ranks: skills[place]?.ranks, specialty: skills[place]?.specialty },
    }));
    return { actor: { system: { attributes } }, items };
  }
}

export class CustomNpc extends withFields(CustomActor, () => ({ diesAtZero: toggle() })) {
  static override LOCALIZATION_PREFIXES = [...CustomActor.LOCALIZATION_PREFIXES, "SKILLWRIGHT.Game.Actor"];

  override get fallsDeadAtZero(): boolean {
    return this.diesAtZero;
  }
}
