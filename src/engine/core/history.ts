import {
  fieldsOf,
  keyOf,
  listIn,
  without,
  type Change,
  type ChangeRule,
  type Field,
  type FieldValue,
  type Json,
} from "./changes.ts";
import { clamp, tidy } from "./numbers.ts";
import type { Range } from "./problems.ts";

/** One thing that happened to an actor. */
export interface Step {
  id: string;
  /** One more than the highest that its writer knew of. Steps made at the same moment share a number. */
  order: number;
  undone: boolean;
  changes: Change[];
  /** The values that it found in the fields which no earlier step had touched. */
  starts: FieldValue[];
}

/** What a step did to a field or, if it is undone, what it would have done. */
export interface Difference extends Field {
  before: Json;
  after: Json;
}

export interface Replay {
  /** Every field that a step has touched, as it now stands, by `keyOf`. */
  values: Map<string, FieldValue>;
  /** By the step's id. */
  differences: Map<string, Difference[]>;
}

export interface ReplayRules {
  rules: readonly ChangeRule[];
  /** What a number field can store. */
  rangeOf(field: Field): Range | undefined;
}

/** Every client sorts alike, whatever order the steps reached it in. */
export function inOrder<Each extends Step>(steps: readonly Each[]): Each[] {
  return steps.toSorted((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
}

function resultOf(change: Change, valueOf: (field: Field) => Json, { rules }: ReplayRules): Json[] {
  switch (change.kind) {
    case "set":
      return [change.to];
    case "list":
      return [[...without(listIn(valueOf(change)), change.removed), ...change.added]];
    case "add": {
      const sum = tidy(Number(valueOf(change)) + change.amount);
      return [change.range ? clamp(sum, change.range) : sum];
    }
    case "rule": {
      const values = change.fields.map(valueOf);
      const consulted = change.consults.map((field) => valueOf(field) ?? field.value);
      try {
        return rules.find(({ name }) => name === change.rule)?.run([...values, ...consulted], change.given) ?? values;
      } catch {
        // One step that has been edited into nonsense must not take the rest of the history with it.
        return values;
      }
    }
  }
}

/** What these changes do to fields that have these values. */
export function differencesOf(
  changes: readonly Change[],
  valueOf: (field: Field) => Json,
  rules: ReplayRules,
): Difference[] {
  const made = new Map<string, Difference>();
  const current = (field: Field) => made.get(keyOf(field))?.after ?? valueOf(field);
  for (const change of changes) {
    const results = resultOf(change, current, rules);
    const isExact = change.kind === "rule" && rules.rules.some((rule) => rule.name === change.rule && rule.mayOverdraw);
    for (const [index, field] of fieldsOf(change).entries()) {
      const [result, range] = [results[index], rules.rangeOf(field)];
      const after = range && !isExact && typeof result === "number" ? clamp(result, range) : result;
      made.set(keyOf(field), { ...field, before: valueOf(field), after });
    }
  }
  return [...made.values()];
}

/** Plays the steps from the start, leaving out those that are undone. This is all that undo is. */
export function replay(steps: readonly Step[], rules: ReplayRules): Replay {
  const ordered = inOrder(steps);
  const starts = new Map(ordered.toReversed().flatMap((step) => step.starts.map((start) => [keyOf(start), start])));
  const values = new Map<string, FieldValue>();
  const differences = new Map<string, Difference[]>();
  const valueOf = (field: Field) => values.get(keyOf(field))?.value;
  for (const { id, undone, changes, starts: own } of ordered) {
    for (const key of [...own, ...changes.flatMap(fieldsOf)].map(keyOf)) {
      const start = starts.get(key);
      if (start && !values.has(key)) values.set(key, start);
    }
    const known = changes.filter((change) => fieldsOf(change).every((field) => values.has(keyOf(field))));
    const made = differencesOf(known, valueOf, rules);
    differences.set(id, made);
    if (!undone)
      for (const { path, item, after } of made) values.set(keyOf({ path, item }), { path, item, value: after });
  }
  return { values, differences };
}
