import type { Range } from "./problems.ts";

/** What can be stored and sent to other clients. */
export type Json = string | number | boolean | null | undefined | readonly Json[] | { readonly [key: string]: Json };

/** A stored field of an actor or, with `item`, of one of its items. */
export interface Field {
  path: string;
  item?: string;
}

export interface FieldValue extends Field {
  value: Json;
}

/** The path of an item's one unstored field: whether the actor holds it. */
export const HELD = "held";

/** The same for an effect, whose id then stands in `item`. */
export const HAS_EFFECT = "hasEffect";

/**
 * What was meant, not what came of it: "heal 8" is kept whole although only 5 were missing.
 * That is what lets a history be played again without one of its steps.
 */
export type Change =
  | (Field & { kind: "add"; amount: number; range?: Range })
  | (Field & { kind: "set"; to: Json; itemData?: Json })
  | (Field & { kind: "list"; added: readonly Json[]; removed: readonly Json[] })
  | { kind: "rule"; rule: string; fields: Field[]; consults: FieldValue[]; given: Json; itemData?: Json };

/** A change that depends on how things stand when its turn comes. Worlds store its name, so it is never renamed. */
export interface ChangeRule<Values extends Json[] = Json[], Given extends Json = Json> {
  name: string;
  /** Its results may lie outside the field's range, so that giving back what was taken is exact. */
  mayOverdraw?: boolean;
  /** Takes the values of the change's fields and then of those that it only consults, and gives the fields' new values. */
  run(values: Values, given: Given): Json[];
}

export function byRule<Values extends Json[], Given extends Json>(
  { name }: ChangeRule<Values, Given>,
  fields: Field[],
  given: NoInfer<Given>,
  consults: FieldValue[] = [],
): Change {
  return { kind: "rule", rule: name, fields, consults, given };
}

export function fieldsOf(change: Change): Field[] {
  return change.kind === "rule" ? change.fields : [{ path: change.path, item: change.item }];
}

export function keyOf({ path, item = "" }: Field): string {
  return `${item} ${path}`;
}

export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const others = new Map(Object.entries(b));
  const entries = Object.entries(a);
  return entries.length === others.size && entries.every(([key, value]) => isSame(value, others.get(key)));
}

export function listIn(value: Json): readonly Json[] {
  return Array.isArray(value) ? (value as readonly Json[]) : [];
}

/** Takes one element out of the list for each of `removed`. */
export function without<Element>(list: readonly Element[], removed: readonly Element[]): Element[] {
  const rest = [...list];
  for (const element of removed) {
    const index = rest.findIndex((candidate) => isSame(candidate, element));
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}
