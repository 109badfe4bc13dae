import { asData, asList, type Data } from "../shared/data.ts";
import { applyDelta } from "../shared/delta.ts";
import { collectionField, type DocumentName, isWorldDocument } from "../shared/hierarchy.ts";
import type { Operation, PackState, WorldData } from "../shared/protocol.ts";

export interface Located {
  name: DocumentName;
  data: Data;
}

export interface Place {
  /** The list that the operation changes. */
  list: Data[];
  ancestors: Located[];
  /** Set when the path runs through an unlinked token, whose actor exists only for the length of the write. */
  synthetic?: { token: Data; actor: Data };
}

export function findById(list: Data[], name: DocumentName, id: unknown): Data {
  const found = list.find(({ _id }) => _id === id);
  if (!found) throw new Error(`${name} "${String(id)}" does not exist.`);
  return found;
}

/** The actor that a token stands for, if it still exists. */
export function actorOfToken(world: WorldData, token: Data): Data | undefined {
  const base = world.documents.Actor.find(({ _id }) => _id === token.actorId);
  return base && !token.actorLink ? applyDelta(base, asData(token.delta)) : base;
}

function rootList(world: WorldData, pack: PackState | undefined, name: DocumentName): Data[] {
  if (pack && name === "Folder") return pack.folders;
  if (pack && name === pack.metadata.type) return pack.documents;
  if (!pack && isWorldDocument(name)) return world.documents[name];
  throw new Error(`A ${name} cannot be stored in ${pack ? pack.metadata.id : "a world"} without a parent.`);
}

export function locate(world: WorldData, pack: PackState | undefined, { parents, name }: Operation): Place {
  const place: Place = { list: rootList(world, pack, parents[0]?.name ?? name), ancestors: [] };
  for (const [depth, step] of parents.entries()) {
    const data = findById(place.list, step.name, step.id);
    const child = parents[depth + 1]?.name ?? name;
    place.ancestors.push({ name: step.name, data });
    if (step.name === "Token" && child === "Actor") {
      const actor = actorOfToken(world, data);
      if (!actor || data.actorLink) throw new Error(`Token "${step.id}" has no actor of its own.`);
      place.synthetic = { token: data, actor };
      place.list = [actor];
    } else {
      const field = collectionField(step.name, child);
      place.list = data[field] = asList(data[field]);
    }
  }
  return place;
}
