import jsep from "jsep";
import { clamp } from "../core/numbers.ts";
import { NUMBER_RANGE, RuleError } from "../core/problems.ts";
import { quoteOf } from "../core/quoting.ts";
import { probablyMeant } from "../core/spelling.ts";

// jsep only parses. Its tree is turned into functions through an allow-list, so nothing typed is ever run as code.

export const LONGEST_FORMULA = 400;

export type Formula = string | number;
/** Gives the value of a name, which is in lower case. */
export type Scope = (name: string) => number;
type Evaluate = (scope: Scope) => number;

/** One of the things that a formula adds up. */
export interface Term {
  /** In lower case, and missing unless the term is a name alone. */
  name?: string;
  isConstant: boolean;
  evaluate: Evaluate;
}

export interface Expression {
  /** As they were typed. */
  names: string[];
  terms: Term[];
  evaluate: Evaluate;
}

function refuse(
  code: "unreadableFormula" | "formulaTooLong" | "blankFormula" | "divisionByZero" | "formulaOverflows",
  text: string,
): never {
  const details = { formula: quoteOf(text), limit: LONGEST_FORMULA };
  throw new RuleError(code, details, `The formula "${details.formula}" cannot be used (${code}).`);
}

const OPERATORS = new Map<string, (a: number, b: number) => number>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["%", (a, b) => a % b],
  ["==", (a, b) => Number(a === b)],
  ["!=", (a, b) => Number(a !== b)],
  ["<", (a, b) => Number(a < b)],
  ["<=", (a, b) => Number(a <= b)],
  [">", (a, b) => Number(a > b)],
  [">=", (a, b) => Number(a >= b)],
]);
const PREFIXES = new Map<string, (a: number) => number>([
  ["-", (a) => 0 - a],
  ["+", (a) => a],
  ["!", (a) => Number(!a)],
]);
const OF_ONE = new Map([
  ["floor", Math.floor],
  ["ceil", Math.ceil],
  ["round", Math.round],
  ["abs", Math.abs],
]);
const OF_MANY = new Map([
  ["min", Math.min],
  ["max", Math.max],
]);

export const FUNCTION_NAMES = [...OF_MANY.keys(), ...OF_ONE.keys()];

/** jsep would read `max(1 2)` as two arguments and `a, b` as two formulas. */
const MISREAD =
  /[^\p{L}\p{M}\p{N}\s_+\-*/%<>=!&|?:(),.]|[\p{L}\p{N}.)]\s+[\p{L}\p{N}.]|[\p{L}\p{N})]\s*!(?!=)|\)[\p{L}\p{N}]|,\s*\)|[\p{N}.]\s*\(/u;

class Compiler {
  readonly names: string[] = [];

  constructor(readonly text: string) {}

  #unreadable(): never {
    return refuse("unreadableFormula", this.text);
  }

  #binary({ operator, left, right }: jsep.BinaryExpression): Evaluate {
    const [a, b] = [this.compile(left), this.compile(right)];
    if (operator === "&&") return (scope) => Number(!!a(scope) && !!b(scope));
    if (operator === "||") return (scope) => Number(!!a(scope) || !!b(scope));
    const apply = OPERATORS.get(operator) ?? this.#unreadable();
    if (operator !== "/" && operator !== "%") return (scope) => apply(a(scope), b(scope));
    return (scope) => apply(a(scope), b(scope) || refuse("divisionByZero", this.text));
  }

  #call({ callee, arguments: given }: jsep.CallExpression): Evaluate {
    const name = callee.type === "Identifier" ? (callee as jsep.Identifier).name.toLowerCase() : "";
    const [first, ...others] = given.map((each) => this.compile(each));
    const [ofOne, ofMany] = [OF_ONE.get(name), OF_MANY.get(name)];
    if (first && ofMany) return (scope) => others.reduce((best, other) => ofMany(best, other(scope)), first(scope));
    return first && ofOne && !others.length ? (scope) => ofOne(first(scope)) : this.#unreadable();
  }

  compile(given: jsep.Expression): Evaluate {
    const node = given as jsep.CoreExpression;
    switch (node.type) {
      case "Literal": {
        const value = node.value === null ? this.#unreadable() : Number(node.value);
        return () => value;
      }
      case "Identifier": {
        const name = node.name.toLowerCase();
        this.names.push(node.name);
        return (scope) => scope(name);
      }
      case "UnaryExpression": {
        const [apply, argument] = [PREFIXES.get(node.operator) ?? this.#unreadable(), this.compile(node.argument)];
        return (scope) => apply(argument(scope));
      }
      case "ConditionalExpression": {
        const [test, yes, no] = [this.compile(node.test), this.compile(node.consequent), this.compile(node.alternate)];
        return (scope) => (test(scope) ? yes(scope) : no(scope));
      }
      case "BinaryExpression":
        return this.#binary(node);
      case "CallExpression":
        return this.#call(node);
      default:
        return this.#unreadable();
    }
  }

  terms(given: jsep.Expression, sign = 1): Term[] {
    const node = given as jsep.CoreExpression;
    if (node.type === "BinaryExpression" && ["+", "-"].includes(node.operator)) {
      return [...this.terms(node.left, sign), ...this.terms(node.right, node.operator === "-" ? -sign : sign)];
    }
    const before = this.names.length;
    const evaluate = this.compile(node);
    const [name, another] = new Set(this.names.slice(before).map((each) => each.toLowerCase()));
    return [{ name: another ? undefined : name, isConstant: !name, evaluate: (scope) => sign * evaluate(scope) }];
  }
}

function treeOf(text: string): jsep.Expression {
  if (text.length > LONGEST_FORMULA) refuse("formulaTooLong", text);
  if (!text) refuse("blankFormula", text);
  const plain = text.replace(/[−–]/g, "-").replaceAll("×", "*");
  if (MISREAD.test(plain)) refuse("unreadableFormula", text);
  try {
    return jsep(plain);
  } catch {
    return refuse("unreadableFormula", text);
  }
}

const MOST_KEPT = 5000;
const parsed = new Map<string, Expression>();

/** Reads `+ - * / %`, comparisons, `&& || !`, `?:`, brackets and a few functions. True is 1 and false is 0. */
export function expressionOf(formula: Formula): Expression {
  const text = String(formula).trim();
  const known = parsed.get(text);
  if (known) return known;

  const compiler = new Compiler(text);
  const terms = compiler.terms(treeOf(text));
  const evaluate: Evaluate = (scope) => {
    let total = 0;
    for (const term of terms) total += term.evaluate(scope);
    return Number.isFinite(total) ? total : refuse("formulaOverflows", text);
  };
  const expression = { names: [...new Set(compiler.names)], terms, evaluate };
  if (parsed.size >= MOST_KEPT) parsed.clear();
  parsed.set(text, expression);
  return expression;
}

export function unknownName(name: string, known: readonly string[]): RuleError {
  return new RuleError(
    "unknownName",
    { name: quoteOf(name), suggestion: probablyMeant(name, known) ?? "" },
    `A formula uses "${name}", which it does not know.`,
  );
}

/** Reads a formula that may use only these names. */
export function expressionOver(formula: Formula, known: readonly string[]): Expression {
  const expression = expressionOf(formula);
  const stranger = expression.names.find((name) => !known.some((each) => each.toLowerCase() === name.toLowerCase()));
  if (stranger) throw unknownName(stranger, known);
  return expression;
}

/** A scope with these values, and those of `outer` for any other name. */
export function scopeOf(values: Readonly<Record<string, number>>, outer?: Scope): Scope {
  const own = new Map(Object.entries(values).map(([name, value]) => [name.toLowerCase(), value]));
  return (name) => {
    const value = own.get(name) ?? outer?.(name);
    if (value === undefined) throw unknownName(name, Object.keys(values));
    return value;
  };
}

/** Whatever goes on a sheet is rounded down. The slack keeps 0.1 × 30 from becoming 2. */
export function wholeOf(value: number): number {
  return clamp(Math.floor(value + 1e-9), NUMBER_RANGE) + 0;
}
