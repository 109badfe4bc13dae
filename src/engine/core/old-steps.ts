import { fieldsOf, isSame, keyOf, listIn, without, type Change, type Field, type Json } from "./changes.ts";
import { replay, type ReplayRules, type Step } from "./history.ts";
import { tidy } from "./numbers.ts";

// Data version 0 kept what each step changed, but neither where the fields began nor the edits made by hand.

function valueBefore(after: Json, change: Change): Json {
  if (change.kind === "add") return tidy(Number(after) - change.amount);
  if (change.kind === "list") return [...without(listIn(after), change.added), ...change.removed];
  // It set nothing but switches.
  return change.kind === "set" ? !change.to : after;
}

function changeBetween(field: Field, from: Json, to: Json): Change {
  if (typeof from === "number" && typeof to === "number") return { kind: "add", ...field, amount: tidy(to - from) };
  if (!Array.isArray(to)) return { kind: "set", ...field, to };
  const [had, has] = [listIn(from), listIn(to)];
  return { kind: "list", ...field, added: without(has, had), removed: without(had, has) };
}

/**
 * Numbers such steps, oldest first and below every new one, and works back from today's values to where the fields
 * began. `unexplained` is what else must have happened for them to end at today's values.
 */
export function placeOldSteps<Old extends Step>(
  oldestFirst: readonly Old[],
  today: (field: Field) => Json,
  rules: ReplayRules,
): { steps: Old[]; unexplained: Change[] } {
  const fields = new Map(oldestFirst.flatMap(({ changes }) => changes.flatMap(fieldsOf)).map((f) => [keyOf(f), f]));
  const newestFirst = oldestFirst.flatMap(({ undone, changes }) => (undone ? [] : changes)).toReversed();
  const starts = [...fields].flatMap(([key, field]) => {
    const own = newestFirst.filter((change) => fieldsOf(change).some((each) => keyOf(each) === key));
    return today(field) === undefined ? [] : { ...field, value: own.reduce(valueBefore, today(field)) };
  });
  const steps = oldestFirst.map((step, index) => ({
    ...step,
    order: index - oldestFirst.length,
    starts: index ? [] : starts,
  }));
  const unexplained = [...replay(steps, rules).values.values()].flatMap(({ value, ...field }) =>
    isSame(value, today(field)) ? [] : changeBetween(field, value, today(field)),
  );
  return { steps, unexplained };
}
