import { asData, type Data, isValidId, randomID } from "../shared/data.ts";
import { recordEntry, recordFields } from "../shared/delta.ts";
import { applyDiff } from "../shared/diff.ts";
import { collectionField } from "../shared/hierarchy.ts";
import type { Packages } from "../shared/packages.ts";
import { LEVELS } from "../shared/permissions.ts";
import type { Operation, PackState, WorldData, Written } from "../shared/protocol.ts";
import { authorise, isGamemaster, Refusal } from "./authorise.ts";
import { findById, locate, type Place } from "./locate.ts";

export interface Writer {
  world: WorldData;
  packages: Packages;
  pack: PackState | undefined;
  user: Data;
}

/**
 * Foundry refuses an embedded id that is taken (dnd5e#5679), and probably replaces a world's document (foundryvtt#9223).
 * Reports differ about a pack's, so the host refuses that.
 */
function assignIds({ data, options, parents, pack }: Operation, list: Data[]): void {
  const taken = new Set(parents.length > 0 || pack ? list.map(({ _id }) => _id) : []);
  for (const entry of data) {
    if (!options.keepId || !isValidId(entry._id)) entry._id = randomID();
    if (taken.has(entry._id))
      throw new Error(`The _id [${String(entry._id)}] already exists within the parent collection.`);
    taken.add(entry._id);
  }
}

function stamp(entry: Data, stored: Data, { user, packages: { system } }: Writer, created: boolean): void {
  if (!stored._stats) return;
  const now = Date.now();
  const stats = { systemId: system.id, systemVersion: system.version, modifiedTime: now, lastModifiedBy: user._id };
  entry._stats = { ...asData(entry._stats), ...stats, ...(created && { createdTime: now }) };
}

/** Carries a write on a synthetic actor over to its token, which is all that is stored. */
function recordDelta({ name, parents, data }: Operation, { token, actor }: NonNullable<Place["synthetic"]>): Data {
  const delta = (token.delta = asData(token.delta));
  const owned = parents[parents.findIndex((step) => step.name === "Actor") + 1];
  for (const entry of data) {
    if (name === "Actor") recordFields(delta, entry, actor);
    else recordEntry(delta, collectionField("Actor", owned?.name ?? name), owned?.id ?? String(entry._id), actor);
  }
  return delta;
}

/** Applies an operation whole, or throws before changing anything. */
export function write(writer: Writer, operation: Operation): Written {
  const { world, packages, pack, user } = writer;
  const { action, name, data } = operation;
  if (pack?.locked) throw new Refusal(`The compendium ${pack.metadata.id} is locked.`);
  if (pack && !isGamemaster(user))
    throw new Refusal(`User ${String(user.name)} lacks permission to edit a compendium.`);
  const { list, ancestors, synthetic } = locate(world, pack, operation);
  if (synthetic && name === "Actor" && action !== "update") throw new Error(`Cannot ${action} a token's own actor.`);
  if (action === "create") assignIds(operation, list);

  const targets = data.map((entry) => ({
    entry,
    stored: action === "create" ? entry : findById(list, name, entry._id),
  }));
  for (const { entry, stored } of targets) {
    authorise({ world, packages, user, action, lineage: [...ancestors, { name, data: stored }], changes: entry });
  }
  for (const { entry, stored } of targets) {
    if (action !== "delete") stamp(entry, stored, writer, action === "create");
    if (action === "update") applyDiff(stored, entry, name);
    else if (action === "create") {
      if (entry.ownership && ancestors.length === 0) asData(entry.ownership)[String(user._id)] = LEVELS.OWNER;
      const replaced = list.findIndex(({ _id }) => _id === entry._id);
      if (replaced >= 0) list.splice(replaced, 1);
      list.push(structuredClone(entry));
    } else if (list.includes(stored)) list.splice(list.indexOf(stored), 1);
  }
  return { ...operation, userId: String(user._id), ...(synthetic && { delta: recordDelta(operation, synthetic) }) };
}
