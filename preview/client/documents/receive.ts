import { applyDiff } from "../../shared/diff.ts";
import { collectionField } from "../../shared/hierarchy.ts";
import type { Written } from "../../shared/protocol.ts";
import type { Holder } from "../collections/document-collection.ts";
import { getDocumentClass } from "../core/config.ts";
import { report } from "../core/failures.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { documentAt } from "../core/uuid.ts";
import { fromPrefixes } from "../data/operators.ts";
import { type Data, deepClone } from "../utils/index.ts";
import { holderFor } from "./database.ts";
import { Actor, type Document, TokenDocument } from "./index.ts";

const TITLES = { create: "Create", update: "Update", delete: "Delete" } as const;

const lineageOf = (document?: Document | null): Document[] =>
  document ? [document, ...lineageOf(document.parent)] : [];

/** The ancestors that hold a document in their own data: those below its token, if it has one. */
function ownersIn(lineage: Document[]): Document[] {
  const token = lineage.findIndex((ancestor) => ancestor instanceof TokenDocument);
  return token < 0 ? lineage : lineage.slice(0, token);
}

/** One broken override must not keep the rest of a write from reaching this client. */
function call(target: object, method: string, ...args: unknown[]): void {
  try {
    Reflect.apply(Reflect.get(target, method) as () => unknown, target, args);
  } catch (error) {
    report("error", error);
  }
}

function store(holder: Holder, { action, name, data }: Written): void {
  for (const entry of data) {
    const index = holder.sources.findIndex(({ _id }) => _id === entry._id);
    const source = holder.sources[index];
    if (source && action === "update") applyDiff(source, entry, name);
    else if (source) holder.sources.splice(index, 1);
    if (action === "create") {
      // A document that is replaced leaves its collection, and a new object takes its place.
      if (source) holder.refresh(String(entry._id));
      holder.sources.push(deepClone(entry));
    }
    holder.refresh(String(entry._id));
  }
}

/** Prepares the changed document's owners again. An unlinked token's actor follows its base actor. */
function propagate(lineage: Document[], documents: Document[], { delta }: Written): void {
  const token = lineage.find((ancestor) => ancestor instanceof TokenDocument);
  if (token && delta) token.storeDelta(delta);
  const outermost = ownersIn(lineage).at(-1);
  outermost?.reset();
  for (const changed of outermost ? [outermost] : documents) {
    if (!(changed instanceof Actor) || changed.isToken || changed.pack) continue;
    for (const dependent of changed.getDependentTokens()) dependent.refreshActor();
  }
  for (const changed of documents) if (changed instanceof TokenDocument) changed.refreshActor();
}

/** Applies a write that the server has accepted, whoever asked for it, and returns the documents concerned. */
export function receive(written: Written): Document[] {
  const { action, name, parents, pack, data, userId } = written;
  const parent = documentAt(pack, parents, true) ?? null;
  // A tab of the other generation has no levels, or no templates.
  if (parents.length > 0 && !parent?.holderOf(name)) return [];
  const holder = holderFor(name, { parent, pack });
  const options: Data = { ...written.options, action, parent, pack };
  const title = TITLES[action];
  const lineage = lineageOf(parent);
  const listeners = ownersIn(lineage);
  const field = listeners[0] && collectionField(listeners[0].documentName, name);
  const entries = data.map((entry) => (action === "delete" ? entry._id : fromPrefixes(entry)));
  const lookUp = () => data.map(({ _id }) => holder.get(String(_id), { invalid: true }));

  for (const ancestor of listeners)
    call(ancestor, `_pre${title}DescendantDocuments`, parent, field, entries, options, userId);
  const before = lookUp();
  store(holder, written);
  keepIfInvalid(lineage.at(-1));
  if (pack && !parent && name !== "Folder") game.packs.get(pack)?.reindex(written);
  propagate(lineage, (action === "create" ? lookUp() : before).filter(isPresent), written);

  const affected = action === "delete" ? before : lookUp();
  for (const [index, document] of affected.entries()) {
    if (!document) continue;
    const detail = action === "delete" ? [] : [entries[index]];
    call(document, `_on${title}`, ...detail, options, userId);
    Hooks.callAll(action + name, document, ...(action === "update" ? detail : []), options, userId);
  }
  const documents = affected.filter(isPresent);
  call(getDocumentClass(name), `_on${title}Operation`, documents, options, game.users.get(userId));
  for (const ancestor of listeners) {
    call(ancestor, `_on${title}DescendantDocuments`, parent, field, documents, entries, options, userId);
  }
  if (options.render !== false) holder.render?.(false, { renderContext: action + name, renderData: entries });
  return documents;
}

const isPresent = (document: Document | undefined): document is Document => document !== undefined;

/** An invalid document is a throwaway copy, so a change to its children is carried back to the stored data. */
function keepIfInvalid(owner: Document | undefined): void {
  if (!owner || owner.collection?.get(owner.id)) return;
  const stored = owner.collection?.sources.find(({ _id }) => _id === owner.id) ?? {};
  for (const field of Object.keys(owner.collections)) stored[field] = owner._source[field];
}
