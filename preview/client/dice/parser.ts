import { CONFIG } from "../core/config.ts";
import {
  Die,
  FunctionTerm,
  NumericTerm,
  OperatorTerm,
  ParentheticalTerm,
  PoolTerm,
  StringTerm,
} from "./terms/index.ts";
import type { RollTerm } from "./terms/index.ts";
import { defaultRollClass } from "./terms/nested.ts";
import { splitModifiers } from "./terms/results.ts";

const NUMBER = /\d+(?:\.\d+)?|\.\d+/y;
const WORD = /[^\s(){}[\]+\-*/%,]+/y;

class Parser {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  terms(): RollTerm[] {
    const terms: RollTerm[] = [];
    this.#take(/\s*/y);
    while (this.#at < this.#text.length) {
      const product = terms.length ? this.#take(/[*/%]/y) : undefined;
      const signs = this.#take(/[\s+-]*/y) ?? "";
      const negative = signs.split("-").length % 2 === 0;
      if (terms.length) {
        if (!product && !signs) this.#fail("an operator");
        terms.push(new OperatorTerm({ operator: product ?? (negative ? "-" : "+") }));
      }
      const term = this.#operand();
      const unary = negative && (Boolean(product) || !terms.length);
      if (unary && term instanceof NumericTerm) term.number *= -1;
      else if (unary) terms.push(new OperatorTerm({ operator: "-" }));
      const flavor = this.#take(/\s*\[[^[\]]*\]/y);
      if (flavor) term.options.flavor = flavor.trim().slice(1, -1);
      terms.push(term);
      this.#take(/\s*/y);
    }
    return terms;
  }

  #operand(): RollTerm {
    const pool = this.#group("{", "}");
    if (pool) return new PoolTerm({ terms: pool, modifiers: this.#modifiers() });

    const start = this.#at;
    const amount = this.#amount();
    if (this.#take(/d(?=[\d(])/iy)) {
      const [number, faces] = [amount ?? 1, this.#amount() ?? this.#fail("a number of faces")].map((value) =>
        typeof value === "string" ? defaultRollClass().create(value) : value,
      );
      return new (CONFIG.Dice.terms.d ?? Die)({ number, faces, modifiers: this.#modifiers() });
    }
    if (typeof amount === "string") return new ParentheticalTerm({ term: amount });
    if (amount !== undefined && !this.#take(WORD)) return new NumericTerm({ number: amount });

    this.#at = start;
    const word = this.#take(WORD) ?? this.#fail("a number or dice");
    const parameters = this.#group("(", ")");
    return parameters ? new FunctionTerm({ fn: word, terms: parameters }) : new StringTerm({ term: word });
  }

  /** A number, or the formula between parentheses. */
  #amount(): number | string | undefined {
    const digits = this.#take(NUMBER);
    return digits ? Number(digits) : this.#group("(", ")")?.join(",");
  }

  #modifiers(): string[] {
    return splitModifiers(this.#take(WORD) ?? "");
  }

  /** The comma-separated formulas between a pair of brackets. */
  #group(open: string, close: string): string[] | undefined {
    if (this.#text[this.#at] !== open) return undefined;
    const formulas: string[] = [];
    let from = this.#at + 1;
    for (let depth = 0; this.#at < this.#text.length; this.#at++) {
      const character = this.#text.charAt(this.#at);
      if ("({[".includes(character)) depth++;
      if (")}]".includes(character)) depth--;
      if (depth > 1 || (depth === 1 && character !== ",")) continue;
      formulas.push(this.#text.slice(from, this.#at).trim() || this.#fail("a formula"));
      from = this.#at + 1;
      if (depth === 0) break;
    }
    if (this.#text[this.#at++] !== close) this.#fail(`"${close}"`);
    return formulas;
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0];
    this.#at += found?.length ?? 0;
    return found;
  }

  #fail(expected: string): never {
    throw new SyntaxError(`Expected ${expected} at position ${this.#at + 1} of the formula "${this.#text}".`);
  }
}

export function parseTerms(formula: string): RollTerm[] {
  return new Parser(formula).terms();
}
