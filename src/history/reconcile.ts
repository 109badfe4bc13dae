import { fieldsOf, type FieldValue, HAS_EFFECT, HELD, isSame } from "../engine/core/changes.ts";
import { type Data, findActor, type ItemData, update, withValues } from "../platform/documents.ts";
import { changeEmbedded } from "../platform/embedded.ts";
import { ownWrite } from "../platform/own-writes.ts";
import { Queue } from "../platform/queue.ts";
import { historyOf, storedAt } from "./history.ts";
import { recordedModel } from "./recorded.ts";
import { syncStatuses } from "./sync-statuses.ts";

const queue = new Queue();

function dataOf(fields: readonly FieldValue[]): Data {
  return structuredClone(Object.fromEntries(fields.map(({ path, value }) => [path, value])));
}

/** The data of an item or an effect as the newest step that names it had it, with the values that it should have now. */
function gained(actor: Actor.Implementation, _id: string): Data[] {
  const { steps, values } = historyOf(actor);
  const changes = steps.flatMap((step) => step.changes).filter((change) => fieldsOf(change)[0]?.item === _id);
  const data = changes.flatMap((change) => ("itemData" in change && change.itemData ? [change.itemData] : [])).at(-1);
  const fields = values.filter(
    ({ item, path, value }) => item === _id && path.startsWith("system.") && value !== undefined,
  );
  return data ? [withValues(data as ItemData, { ...dataOf(fields), _id })] : [];
}

async function storeValues(actor: Actor.Implementation): Promise<void> {
  const history = historyOf(actor);
  if (Object.keys(history.unsaved).length) return;
  const stale = history.values.filter((field) => {
    const stored = storedAt(actor, field);
    return stored !== undefined && !isSame(stored, field.value);
  });
  const held = (value: boolean, path = HELD) =>
    stale.flatMap((field) => (field.path === path && field.value === value && field.item) || []);
  // The actor's owner can edit the history, and this may be the GM's client.
  const fields = stale.filter(({ path, item = "" }) => path.startsWith("system.") && !held(false).includes(item));
  const own = fields.filter(({ item }) => !item);
  const items = [...new Set(fields.flatMap(({ item }) => item ?? []))];
  await Promise.all([
    own.length && update(actor, dataOf(own), ownWrite()),
    changeEmbedded(actor, "Item", {
      create: held(true).flatMap((id) => gained(actor, id)),
      update: items.map((_id) => ({ _id, ...dataOf(fields.filter(({ item }) => item === _id)) })),
      remove: held(false),
    }),
    changeEmbedded(actor, "ActiveEffect", {
      create: held(true, HAS_EFFECT).flatMap((id) => gained(actor, id)),
      remove: held(false, HAS_EFFECT),
    }),
  ]);
}

/**
 * Brings an actor's stored fields, items and statuses in line with its history. It writes nothing when they agree, so
 * any owner may run it at any time, and finish what a closed tab began.
 */
export function reconcile(actor: Actor.Implementation): Promise<void> {
  return queue.run(actor.uuid, async () => {
    if (!actor.isOwner || !recordedModel(actor) || !(actor.pack || findActor(actor.uuid))) return;
    await storeValues(actor);
    await syncStatuses(actor);
  });
}
