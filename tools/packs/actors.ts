import { asData, asList, asText, type Data, isData, merge } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { buildEntry } from "./entries.ts";
import { derivedId, type PackDocument, type RulesetContext, SORT_STEP, stats } from "./pack.ts";
import { modelFor } from "./system-data.ts";

/** What the system gives a new actor's token, which an imported one does not get. The numbers are Foundry's `CONST`. */
const CHARACTER_TOKEN = { actorLink: true, disposition: 1, displayName: 30, displayBars: 40, sight: { enabled: true } };
const NPC_TOKEN = { actorLink: false, disposition: -1, displayName: 20, displayBars: 40, sight: { enabled: false } };

const STORE_TOKEN = { actorLink: true, disposition: 0, displayName: 30 };

function tokenDefaults(type: string): Data {
  if (["shop", "stash"].includes(type)) return STORE_TOKEN;
  return type.endsWith("Character") ? CHARACTER_TOKEN : NPC_TOKEN;
}

export function withThreat(source: Data, { threats }: RulesetContext): Data {
  const threat = threats.get(String(source._id));
  return threat === undefined ? source : merge(source, { system: { threat } });
}

/** A ruleset's item sources, by `kind/key`. */
export type Originals = Map<string, { source: Data; uuid: string }>;

function unlistedSkills(listed: Data[], originals: Originals): Data[] {
  const skills = [...originals.keys()].filter((from) => from.startsWith("skills/"));
  return skills.filter((from) => !listed.some((item) => item.from === from)).map((from) => ({ from }));
}

function buildOwnedItem({ from, ...overrides }: Data, _id: string, originals: Originals, context: RulesetContext) {
  if (from === undefined) return buildEntry("Item", { ...overrides, _id }, context);
  const original = originals.get(asText(from, "from"));
  if (!original) throw new InputError("this ruleset has no such entry (write it as kind/key, like weapons/dagger)");
  const copy = buildEntry("Item", { ...merge(original.source, overrides), _id }, context);
  return { ...copy, _stats: stats(context, original.uuid) };
}

function buildOwnedItems(actorId: string, sources: Data[], originals: Originals, context: RulesetContext) {
  const labels = sources.map((source) => asText(source.from ?? source.name, "an item's from or name"));
  return mapAll(labels, (label, index) => {
    // Counting only earlier copies of the same entry keeps an id when other items come and go.
    const copy = labels.slice(0, index).filter((earlier) => earlier === label).length;
    const _id = derivedId(actorId, label, String(copy));
    const item = at(`item ${label}`, () => buildOwnedItem(sources[index] ?? {}, _id, originals, context));
    return { ...item, sort: (index + 1) * SORT_STEP };
  });
}

export function buildActor(source: Data, originals: Originals, context: RulesetContext): PackDocument {
  const { items = [], withAllSkills, prototypeToken, ...entry } = withThreat(source, context);
  const actor = buildEntry("Actor", entry, context);
  const listed = asList(items, "items").map((item) => asData(item, "an item"));
  const owned = withAllSkills ? [...listed, ...unlistedSkills(listed, originals)] : listed;
  const { barPath = null } = modelFor(context.models, "Actor", actor.type);
  const token = {
    ...tokenDefaults(actor.type),
    name: actor.name,
    texture: { src: actor.img },
    bar1: { attribute: barPath },
  };
  return {
    ...actor,
    prototypeToken: isData(prototypeToken) ? merge(token, prototypeToken) : token,
    items: buildOwnedItems(actor._id, owned, originals, context),
  };
}
