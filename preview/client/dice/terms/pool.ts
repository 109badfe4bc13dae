import type { Roll } from "../roll.ts";
import { rollsFor, type SavedRoll } from "./nested.ts";
import { activeResults, applyCount, applyKeep, runModifiers, sumResults } from "./results.ts";
import type { DieResult, Modifiers } from "./results.ts";
import { RollTerm, type EvaluationOptions, type TermOptions } from "./term.ts";

interface PoolData {
  terms?: string[];
  modifiers?: string[];
  rolls?: SavedRoll[];
  results?: DieResult[];
  options?: TermOptions;
}

export class PoolTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls", "results"];
  static MODIFIERS: Modifiers = {
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "drop",
    dh: "drop",
    dl: "drop",
    cs: "countSuccess",
    cf: "countFailures",
  };

  terms: string[];
  modifiers: string[];
  rolls: Roll[];
  results: DieResult[];

  constructor({ terms = [], modifiers = [], rolls = [], results = [], options }: PoolData = {}) {
    super({ options });
    this.terms = terms;
    this.modifiers = modifiers;
    this.rolls = rollsFor(terms, rolls);
    this.results = results;
    this._evaluated = results.length > 0;
  }

  static fromRolls(rolls: Roll[] = []): PoolTerm {
    const evaluated = rolls.filter((roll) => roll._evaluated);
    if (evaluated.length && evaluated.length < rolls.length) {
      throw new Error("A pool needs rolls that are all evaluated or all unevaluated.");
    }
    const results = evaluated.map((roll) => ({ result: roll.total ?? 0, active: true }));
    return new this({ terms: rolls.map((roll) => roll.formula), rolls, results });
  }

  get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  get expression(): string {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }

  get total(): number | undefined {
    return this._evaluated ? sumResults(this.results) : undefined;
  }

  get values(): number[] {
    return activeResults(this.results).map(({ result }) => result);
  }

  override innerRolls(): Roll[] {
    return this.rolls;
  }

  #collect() {
    this.results = this.rolls.map((roll) => ({ result: roll.total ?? 0, active: true }));
  }

  override _evaluateSync(options: EvaluationOptions = {}): this {
    super._evaluateSync(options);
    this.#collect();
    for (const modifier of this.modifiers) if (this.keep(modifier) === false) this.countSuccess(modifier);
    return this;
  }

  override async _evaluateAsync(options: EvaluationOptions = {}): Promise<this> {
    await super._evaluateAsync(options);
    this.#collect();
    await runModifiers(this, (this.constructor as typeof PoolTerm).MODIFIERS);
    return this;
  }

  keep(modifier: string) {
    return applyKeep(this.results, modifier);
  }

  drop(modifier: string) {
    return applyKeep(this.results, modifier);
  }

  countSuccess(modifier: string) {
    return applyCount(this.results, modifier, NaN);
  }

  countFailures(modifier: string) {
    return applyCount(this.results, modifier, 1);
  }
}
