import { asData, asList, type Data } from "./data.ts";
import { applyDiff } from "./diff.ts";

const COLLECTIONS = ["items", "effects"];
const REPLACED = ["name", "type", "img"];
const MERGED = ["system", "flags", "ownership"];

/** The data of an unlinked token's actor: the base actor, overlaid with what the token stores. */
export function applyDelta(base: Data, delta: Data): Data {
  const actor = structuredClone(base);
  for (const key of REPLACED) actor[key] = delta[key] ?? actor[key];
  for (const key of MERGED) actor[key] = applyDiff(asData(actor[key]), asData(delta[key]));
  for (const key of COLLECTIONS) {
    const entries = [...asList(actor[key]), ...structuredClone(asList(delta[key]))];
    const latest = new Map(entries.map((entry) => [entry._id, entry]));
    actor[key] = [...latest.values()].filter((entry) => !entry._tombstone);
  }
  return actor;
}

/** Stores an update of the actor's own fields in the delta. */
export function recordFields(delta: Data, diff: Data, actor: Data): void {
  const own = Object.entries(diff).filter(([key]) => [...REPLACED, ...MERGED].includes(key.replace("==", "")));
  applyDiff(delta, Object.fromEntries(own));
  for (const key of COLLECTIONS) {
    for (const { _id } of asList(diff[key])) recordEntry(delta, key, String(_id), actor);
  }
}

/** A changed item or effect is copied whole into the delta, and a deleted one leaves a tombstone. */
export function recordEntry(delta: Data, collection: string, id: string, actor: Data): void {
  const entry = asList(actor[collection]).find(({ _id }) => _id === id) ?? { _id: id, _tombstone: true };
  const entries = new Map(asList(delta[collection]).map((stored) => [stored._id, stored]));
  delta[collection] = [...entries.set(id, entry).values()];
}
