import { OperatorTerm, type RollTerm } from "./terms/index.ts";

/** Totals a flat list of terms, multiplying and dividing first. A term that was not evaluated counts as 0. */
export function totalOf(terms: RollTerm[]): number {
  let sum = 0;
  let product: number | undefined;
  let operator: string | undefined;
  let sign = 1;
  for (const term of terms) {
    if (term instanceof OperatorTerm) {
      if (term.operator === "-") sign = -sign;
      operator ??= term.operator;
      continue;
    }
    if (product !== undefined && !operator) throw new Error(`An operator is missing before "${term.formula}".`);
    const value = sign * Number(term.total ?? 0);
    if (product !== undefined && operator === "*") product *= value;
    else if (product !== undefined && operator === "/") product /= value;
    else if (product !== undefined && operator === "%") product %= value;
    else [sum, product] = [sum + (product ?? 0), value];
    [operator, sign] = [undefined, 1];
  }
  if (operator) throw new Error(`A formula cannot end with "${operator}".`);
  return sum + (product ?? 0);
}
