import { type Part, totalOf, withoutZeros } from "../core/parts.ts";
import { RuleError } from "../core/problems.ts";
import { expressionOf, type Formula, type Scope, scopeOf, unknownName, wholeOf } from "./expression.ts";
import type { Inputs } from "./mechanic.ts";
import type { Game, GameSkill } from "./schema.ts";

export interface HeldSkill extends Omit<GameSkill, "subskills"> {
  ranks: number;
  /** Given by the story, so outside the budget and the caps. */
  grantedRanks: number;
  specialty: boolean;
}

/** A character in a game of the workshop's. */
export interface GameCharacter {
  attributes: Readonly<Record<string, number>>;
  /** What has been taken from each pool. */
  spent: Readonly<Record<string, number>>;
  skills: readonly HeldSkill[];
  /** What effects add to an attribute, a derived value, a pool's maximum or a skill. */
  bonuses?(key: string): Part[];
}

/** All that a formula about a character may use. */
export function characterNames({ attributes, derived, pools, skills }: Game): string[] {
  return [
    ...attributes.flatMap(({ key }) => [key, `${key}Mod`]),
    ...derived.map(({ key }) => key),
    ...pools.flatMap(({ key }) => [key, `${key}Max`]),
    ...skills.map(({ key }) => key),
  ];
}

export function unranked({ key, name, attribute, base, untrained }: Omit<GameSkill, "subskills">): HeldSkill {
  return { key, name, attribute, base, untrained, ranks: 0, grantedRanks: 0, specialty: false };
}

export function hasRanks({ ranks, grantedRanks }: HeldSkill): boolean {
  return ranks + grantedRanks > 0;
}

/** A formula as named parts, rounded down as a whole. A term that uses one name is called after it. */
export function partsOfFormula(formula: Formula, scope: Scope, labelOf: (name: string) => string | undefined): Part[] {
  const { terms, evaluate } = expressionOf(formula);
  const parts = terms.map(({ name, isConstant, evaluate: own }): Part => {
    const label = name && labelOf(name);
    return { key: isConstant ? "base" : "formula", ...(label && { name: label }), value: wholeOf(own(scope)) };
  });
  return withoutZeros([...parts, { key: "rounding", value: wholeOf(evaluate(scope)) - totalOf(parts) }]);
}

/** Works out a character's values from the game's formulas, each when it is first asked for. */
export class Figures {
  /** The formulas that failed for this character, such as by dividing by zero. Each counts as 0. */
  readonly faults: RuleError[] = [];
  readonly #sources = new Map<string, { label: string; value(): number }>();
  readonly #known = new Map<string, number>();

  constructor(
    readonly game: Game,
    readonly character: GameCharacter,
  ) {
    const define = (key: string, label: string, value: () => number) =>
      this.#sources.set(key.toLowerCase(), { label, value });
    for (const { key, name } of game.attributes) {
      define(key, name, () => this.stored(key) + totalOf(this.#bonuses(key)));
      define(`${key}Mod`, name, () => this.value(game.attributeBonus, { value: this.scope(key.toLowerCase()) }));
    }
    for (const { key, name, formula } of game.derived)
      define(key, name, () => totalOf(this.derivedParts(key, formula)));
    for (const { key, name, max } of game.pools) {
      define(`${key}Max`, name, () => Math.max(0, totalOf(this.derivedParts(key, max))));
      define(key, name, () => this.named(`${key}Max`) - (character.spent[key] ?? 0));
    }
    for (const skill of game.skills) {
      define(skill.key, skill.name, () => {
        const held = character.skills.filter(({ key }) => key === skill.key);
        const totals = (held.length ? held : [unranked(skill)]).map((each) => totalOf(this.skillParts(each)));
        return Math.max(...totals) + totalOf(this.#bonuses(skill.key));
      });
    }
  }

  #bonuses(key: string): Part[] {
    return this.character.bonuses?.(key) ?? [];
  }

  /** An attribute as it was bought. */
  stored(key: string): number {
    return this.character.attributes[key] ?? this.game.attributes.find((each) => each.key === key)?.start ?? 0;
  }

  readonly scope: Scope = (name) => {
    const known = this.#known.get(name);
    if (known !== undefined) return known;
    const source = this.#sources.get(name);
    if (!source) throw unknownName(name, characterNames(this.game));
    // A game with a circle is never saved, but a skill's own formula could make one.
    this.#known.set(name, 0);
    const value = source.value();
    this.#known.set(name, value);
    return value;
  };

  named(name: string): number {
    return this.scope(name.toLowerCase());
  }

  parts(formula: Formula, more: Inputs = {}): Part[] {
    try {
      return partsOfFormula(formula, scopeOf(more, this.scope), (name) => this.#sources.get(name)?.label);
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      if (!this.faults.some(({ message }) => message === error.message)) this.faults.push(error);
      return [];
    }
  }

  value(formula: Formula, more?: Inputs): number {
    return totalOf(this.parts(formula, more));
  }

  derivedParts(key: string, formula: Formula): Part[] {
    return [...this.parts(formula), ...this.#bonuses(key)];
  }

  /** Before any effect. Any roll may swap the skill's own attribute for another. */
  skillParts(skill: HeldSkill, attribute = skill.attribute): Part[] {
    const lender = this.game.attributes.find(({ key }) => key === attribute);
    const isPenalised = skill.untrained === "penalty" && !hasRanks(skill);
    return withoutZeros([
      ...this.parts(skill.base || 0),
      ...(lender ? [{ key: "formula", name: lender.name, value: this.named(`${lender.key}Mod`) }] : []),
      { key: "ranks", value: skill.ranks },
      { key: "grantedRanks", value: skill.grantedRanks },
      { key: "untrained", value: isPenalised ? this.game.untrainedPenalty : 0 },
    ]);
  }

  /** What a check of an attribute alone has for its skill. */
  attributeSkill(key: string): number {
    return this.value(this.game.check.attribute, { value: this.named(key), bonus: this.named(`${key}Mod`) });
  }

  /** Those that hold now. */
  get states(): Game["states"] {
    return this.game.states.filter(({ pool, at }) => this.named(pool) <= this.value(at));
  }
}
