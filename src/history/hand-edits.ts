import { type Change, type Field, HAS_EFFECT, HELD, isSame, type Json } from "../engine/core/changes.ts";
import { type Data, isActor, updateSource } from "../platform/documents.ts";
import { cleanedValue } from "../platform/fields.ts";
import { historyOf, storedAt } from "./history.ts";
import { recordedModel } from "./recorded.ts";
import { sendSteps, stepFor } from "./steps.ts";

// Macros, modules and Foundry's own windows write fields directly. Where the history follows such a field, the write
// becomes a step, or the next replay would take it back.

const { getProperty, setProperty } = foundry.utils;

function editsTo(actor: Actor.Implementation, written: (field: Field) => unknown): Change[] {
  if (!recordedModel(actor)) return [];
  return historyOf(actor).values.flatMap(({ path, item, value }) => {
    const given = written({ path, item });
    const to = [HELD, HAS_EFFECT].includes(path)
      ? given
      : cleanedValue(item ? actor.items.get(item) : actor, path, given);
    return to === undefined || isSame(to, value) ? [] : { kind: "set" as const, path, item, to: to as Json };
  });
}

/** Adds the step to an update of the actor, which may hold updates of its items too. */
export function noteActorEdit(actor: Actor.Implementation, changed: object): void {
  // Data that brings its own history, such as an import, agrees with it.
  if (getProperty(changed, "system.history")) return;
  const items = "items" in changed && Array.isArray(changed.items) ? (changed.items as Data[]) : [];
  const changes = editsTo(actor, ({ path, item }) => {
    const data = item ? items.find(({ _id }) => _id === item) : changed;
    return data && getProperty(data, path);
  });
  if (changes.length) setProperty(changed, "system.history", stepFor(actor, { changes }));
}

/** For an actor's item or effect. The step goes out beside its write. If only one of the two arrives, the history decides. */
export function noteEmbeddedEdit({ parent: actor, id }: { parent: unknown; id: string | null }, changed: object): void {
  if (!isActor(actor)) return;
  const changes = editsTo(actor, ({ path, item }) => (item === id ? getProperty(changed, path) : undefined));
  if (changes.length) void sendSteps(actor, stepFor(actor, { changes }));
}

/** A copy or an import may have been given other values than its history leads to, and those win. */
export function noteNewActor(actor: Actor.Implementation): void {
  const changes = editsTo(actor, (field) => storedAt(actor, field));
  if (changes.length) updateSource(actor, { "system.history": stepFor(actor, { changes }) });
}
