import { type Change, type Field, fieldsOf, isSame, type Json, keyOf } from "../engine/core/changes.ts";
import type { Range } from "../engine/core/problems.ts";
import { type Data, storedValue, update } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { ownWrite } from "../platform/own-writes.ts";
import { Queue } from "../platform/queue.ts";
import { BLANK_STEP, historyOf, type StepDraft, type StoredSteps, whileWriting } from "./history.ts";
import { reconcile } from "./reconcile.ts";
import { recordedModel } from "./recorded.ts";

// Every change to an actor's numbers is a step in its history, written in one update of the actor. Steps are keyed by
// id, so two writers cannot overwrite each other, and whatever else follows from a step can be redone by anyone.

/** A step that a card stands for, and that its actor's history still lacks. */
export interface PendingStep {
  actor: Actor.Implementation;
  id: string;
  draft: StepDraft;
  /** It corrects or completes what has been recorded already. */
  amends?: boolean;
}

type Holder = Actor.Implementation | Item.Implementation;

/** The step as it is stored. One that has this id already keeps its place. */
export function stepFor(actor: Actor.Implementation, draft: StepDraft, id = foundry.utils.randomID()): StoredSteps {
  const history = historyOf(actor);
  const fields = new Map(draft.changes.flatMap(fieldsOf).map((field) => [keyOf(field), field]));
  const untouched = [...fields.values()].filter((field) => !history.follows(field));
  const { order, time, starts } = history.step(id) ?? {
    order: Math.max(0, history.steps.at(-1)?.order ?? 0) + 1,
    time: Date.now(),
    starts: [],
  };
  const found = untouched.map((field) => ({ ...field, value: history.valueAt(field) }));
  const { changes, code = "", details = {}, activity = "", gmOnly = false, row = null } = draft;
  const step = {
    ...BLANK_STEP,
    changes,
    code,
    details,
    activity,
    gmOnly,
    row,
    order,
    time,
    starts: [...starts, ...found],
  };
  return JSON.parse(JSON.stringify({ ...history.unsaved, [id]: step })) as StoredSteps;
}

/** Sends steps, or parts of them, with the new values of the actor's own fields. */
export function sendSteps(actor: Actor.Implementation, steps: StoredSteps): Promise<void> {
  const before = historyOf(actor);
  const all = { ...before.unsaved, ...steps };
  return whileWriting(actor, all, () => {
    const changed = historyOf(actor).values.filter(
      (field) => !field.item && field.path.startsWith("system.") && !isSame(field.value, before.valueAt(field)),
    );
    const values = Object.fromEntries(changed.map(({ path, value }) => [path, value]));
    return update(actor, structuredClone({ ...values, "system.history": all }), ownWrite());
  });
}

/** Makes the changes as one step. Recording the same id again replaces that step, so a repeat counts once. */
export async function record(actor: Actor.Implementation, draft: StepDraft, id?: string): Promise<void> {
  await sendSteps(actor, stepFor(actor, draft, id));
  await reconcile(actor);
}

export function mayUndo({ gmOnly }: { gmOnly: boolean }): boolean {
  return game.user.isGM || !gmOnly;
}

/** Leaves the actor as if these steps had never happened. */
export async function undo(actor: Actor.Implementation, ...ids: string[]): Promise<void> {
  const steps = ids.flatMap((id) => historyOf(actor).step(id) ?? []).filter(({ undone }) => !undone);
  if (!steps.every(mayUndo)) throw new Refusal("History.gmOnly");
  if (!steps.length) return;
  const { unsaved } = historyOf(actor);
  await sendSteps(actor, Object.fromEntries(steps.map(({ id }) => [id, { ...unsaved[id], undone: true }])));
  await reconcile(actor);
}

/** The actor whose history covers a field. A world's or a pack's own item has none. */
function placeOf(document: Holder, path: string): { actor: Actor.Implementation; field: Field } | undefined {
  const actor = document instanceof Item ? document.actor : document;
  if (!actor || !recordedModel(actor) || !path.startsWith("system.")) return undefined;
  return { actor, field: document === actor ? { path } : { path, item: document.id ?? "" } };
}

/** A stored field as it will stand once this tab's writes have arrived. */
export function pendingValue(document: Holder, path: string): unknown {
  const place = placeOf(document, path);
  return place ? historyOf(place.actor).valueAt(place.field) : storedValue(document, path);
}

/** Saves a value that a user has entered. Numbers and switches are steps, so they keep their order among other steps. */
export function setField(document: Holder, path: string, value: unknown): Promise<void> {
  const place = ["number", "boolean"].includes(typeof value) ? placeOf(document, path) : undefined;
  if (!place) return update(document, { [path]: value } satisfies Data);
  return record(place.actor, { changes: [{ kind: "set", ...place.field, to: value as Json }] });
}

const looseItemWrites = new Queue();

/** Adds to a number, so that it counts whatever else is on its way. `range` narrows the field's own. */
export function adjustField(document: Holder, path: string, amount: number, range?: Range): Promise<void> {
  const place = placeOf(document, path);
  const change = (field: Field): Change => ({ kind: "add", ...field, amount, range });
  if (place) return record(place.actor, { changes: [change(place.field)] });
  return looseItemWrites.run(document.uuid, () => {
    const sum = Number(storedValue(document, path)) + amount;
    return update(document, { [path]: range ? Math.min(range.max, Math.max(range.min, sum)) : sum });
  });
}
