import { noteOverrides } from "../../core/api-record.ts";
import { CONFIG } from "../../core/config.ts";
import type { Roll } from "../roll.ts";

export interface EvaluationOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowStrings?: boolean;
  allowInteractive?: boolean;
  strict?: boolean;
}

export interface TermOptions extends Record<string, unknown> {
  flavor?: string | null;
}

export interface TermJSON extends Record<string, unknown> {
  class?: string;
  options?: TermOptions;
  evaluated?: boolean;
}

export abstract class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];

  options: TermOptions;
  _evaluated = false;
  _root: Roll | undefined;

  constructor({ options = {} }: { options?: TermOptions } = {}) {
    noteOverrides(new.target);
    this.options = options;
  }

  abstract get expression(): string;

  abstract get total(): number | string | undefined;

  get formula(): string {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get flavor(): string {
    return this.options.flavor ?? "";
  }

  get isDeterministic(): boolean {
    return this.innerRolls().every((roll) => roll.isDeterministic);
  }

  /** The rolls nested in this term, which are evaluated before it. */
  innerRolls(): Roll[] {
    return [];
  }

  static isDeterministic(term: RollTerm, { minimize, maximize }: EvaluationOptions = {}): boolean {
    return Boolean(minimize || maximize) || term.isDeterministic;
  }

  evaluate(options: EvaluationOptions = {}): this | Promise<this> {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated.`);
    this._evaluated = true;
    return this._evaluate(options);
  }

  _evaluate(options: EvaluationOptions = {}): this | Promise<this> {
    return RollTerm.isDeterministic(this, options) ? this._evaluateSync(options) : this._evaluateAsync(options);
  }

  _evaluateSync(options: EvaluationOptions = {}): this {
    for (const roll of this.innerRolls()) if (!roll._evaluated) roll.evaluateSync(options);
    return this;
  }

  async _evaluateAsync(options: EvaluationOptions = {}): Promise<this> {
    for (const roll of this.innerRolls()) {
      roll._root = this._root;
      if (!roll._evaluated) await roll.evaluate(options);
    }
    return this;
  }

  toJSON(): TermJSON {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = SERIALIZE_ATTRIBUTES.map((key): [string, unknown] => [key, Reflect.get(this, key)]);
    return { class: name, options: this.options, evaluated: this._evaluated, ...Object.fromEntries(attributes) };
  }

  /** How Foundry restores an unregistered class is unknown, so here it fails. */
  static fromData(data: TermJSON): RollTerm {
    const { termTypes, terms } = CONFIG.Dice;
    const termClass = termTypes[data.class ?? ""] ?? Object.values(terms).find(({ name }) => name === data.class);
    if (!termClass) throw new Error(`The roll term class ${data.class} is not registered in CONFIG.Dice.`);
    return termClass._fromData(data);
  }

  static _fromData(data: TermJSON): RollTerm {
    const term = Reflect.construct(this, [data]) as RollTerm;
    term._evaluated = data.evaluated ?? true;
    return term;
  }
}
