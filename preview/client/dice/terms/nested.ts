import { CONFIG } from "../../core/config.ts";
import type { Roll, RollJSON } from "../roll.ts";
import { RollTerm, type TermOptions } from "./term.ts";

export type SavedRoll = Roll | RollJSON;

export function defaultRollClass(): typeof Roll {
  const [rollClass] = CONFIG.Dice.rolls;
  if (!rollClass) throw new Error("CONFIG.Dice.rolls is empty.");
  return rollClass;
}

export function restoreRoll(saved: SavedRoll): Roll {
  return "toJSON" in saved ? saved : defaultRollClass().fromData(saved);
}

/** The rolls of a term with several formulas: the saved ones, or else new ones. */
export function rollsFor(formulas: string[], saved: SavedRoll[]): Roll[] {
  return saved.length ? saved.map(restoreRoll) : formulas.map((formula) => defaultRollClass().create(formula));
}

export class ParentheticalTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["term", "roll"];

  term: string;
  roll: Roll;

  constructor({ term, roll, options }: { term: string; roll?: SavedRoll; options?: TermOptions }) {
    super({ options });
    this.term = term;
    this.roll = roll ? restoreRoll(roll) : defaultRollClass().create(term);
  }

  get expression(): string {
    return `(${this.term})`;
  }

  get total(): number | undefined {
    return this.roll.total;
  }

  override innerRolls(): Roll[] {
    return [this.roll];
  }
}

interface FunctionData {
  fn: string;
  terms: string[];
  rolls?: SavedRoll[];
  options?: TermOptions;
}

export class FunctionTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls"];

  fn: string;
  terms: string[];
  rolls: Roll[];

  constructor({ fn, terms, rolls = [], options }: FunctionData) {
    super({ options });
    this.fn = fn;
    this.terms = terms;
    this.rolls = rollsFor(terms, rolls);
  }

  get expression(): string {
    return `${this.fn}(${this.terms.join(",")})`;
  }

  get total(): number | undefined {
    if (!this._evaluated) return undefined;
    const operation: unknown = Object.getOwnPropertyDescriptor(Math, this.fn)?.value;
    if (typeof operation !== "function") throw new Error(`"${this.fn}" is not a function that a roll can use.`);
    const totals = this.rolls.map((roll) => roll.total);
    return Number(Reflect.apply(operation, Math, totals));
  }

  override innerRolls(): Roll[] {
    return this.rolls;
  }
}
