import { RollTerm, type EvaluationOptions, type TermOptions } from "./term.ts";

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];

  number: number;

  constructor({ number, options }: { number: number | string; options?: TermOptions }) {
    super({ options });
    this.number = Number(number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  static OPERATORS = ["+", "-", "*", "/", "%"];

  operator: string;

  constructor({ operator, options }: { operator: string; options?: TermOptions }) {
    super({ options });
    this.operator = operator;
    // dnd5e mixes new operators with evaluated dice in `Roll.fromTerms` (dice/aggregate-damage-rolls.mjs).
    this._evaluated = true;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

/** Text that is no dice notation. It parses, and fails when evaluated (typings: terms/string). */
export class StringTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term"];

  term: string;

  constructor({ term, options }: { term: string; options?: TermOptions }) {
    super({ options });
    this.term = term;
  }

  get expression(): string {
    return this.term;
  }

  get total(): string {
    return this.term;
  }

  override _evaluateSync({ allowStrings }: EvaluationOptions = {}): this {
    if (!allowStrings) throw new Error(`"${this.term}" is not dice notation and cannot be evaluated.`);
    return this;
  }
}
