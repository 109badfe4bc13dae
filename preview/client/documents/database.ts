import type { DocumentName } from "../../shared/hierarchy.ts";
import type { Action, Step } from "../../shared/protocol.ts";
import type { Holder } from "../collections/document-collection.ts";
import { request } from "../core/connection.ts";
import { fail } from "../core/failures.ts";
import { early, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { assertKnownPaths, DataModel, planUpdate } from "../data/model.ts";
import { type Data, deepClone, expandObject, isEmpty } from "../utils/index.ts";
import { preparation } from "./base-document.ts";
import type { Document } from "./document.ts";
import { sanitise } from "./sanitise.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

type DocumentClass = typeof Document;

export function holderFor(name: DocumentName, { parent, pack }: WriteOptions): Holder {
  const holder = parent
    ? parent.holderOf(name)
    : pack
      ? game.packs.get(pack)?.holderOf(name)
      : game.collections.get(name);
  if (!holder) throw new Error(`A ${name} cannot be stored in ${parent?.uuid ?? pack ?? "the world"}.`);
  return holder;
}

function stepsTo(document: Document | null | undefined): Step[] {
  return document ? [...stepsTo(document.parent), { name: document.documentName, id: document.id }] : [];
}

function begin(action: Action, { documentName }: DocumentClass, options: WriteOptions): void {
  if (preparation.depth > 0) fail("write-in-preparation", `Tried to ${action} a ${documentName} while preparing data.`);
  if (!early.game.user) fail("error", `Tried to ${action} a ${documentName} before the world was set up.`);
  options.render ??= true;
}

/** Foundry answers bad data with a notification and no write. Here the caller is stopped as well. */
function checked<T>(step: () => T): T {
  try {
    return step();
  } catch (error) {
    return fail("invalid-data", error);
  }
}

function allowedByHooks(hook: string, options: WriteOptions, ...args: unknown[]): boolean {
  return Boolean(options.noHook) || Hooks.call(hook, ...args, options, game.user.id);
}

async function send(action: Action, name: DocumentName, data: Data[], { parent, pack, ...options }: WriteOptions) {
  if (data.length === 0) return [];
  const operation = { action, name, parents: stepsTo(parent), pack: parent?.pack ?? pack ?? null, data, options };
  return request<"write", Document[]>("write", operation);
}

async function find(name: DocumentName, id: unknown, options: WriteOptions): Promise<Document> {
  if (typeof id !== "string") throw new Error(`A ${name} must have an _id to be changed.`);
  if (options.pack && !options.parent) await game.packs.get(options.pack)?.getDocument(id);
  const document = holderFor(name, options).get(id, { invalid: true });
  if (!document) throw new Error(`${name} "${id}" does not exist.`);
  return document;
}

export async function createDocuments(Class: DocumentClass, entries: object[], options: WriteOptions) {
  begin("create", Class, options);
  const name = Class.documentName;
  const documents: Document[] = [];
  for (const entry of entries) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    assertKnownPaths(Class, Class.migrateInPlace(data));
    if (!options.keepId) delete data._id;
    const document = checked(() => new Class(deepClone(data), { parent: options.parent, pack: options.pack }));
    if ((await document._preCreate(data, options, game.user)) === false) continue;
    if (allowedByHooks(`preCreate${name}`, options, document, data)) documents.push(document);
  }
  if ((await Class._preCreateOperation(documents, options, game.user)) === false) return [];
  const sources = documents.map((document) => sanitise(name, document.toObject()));
  return send("create", name, sources, options);
}

export async function updateDocuments(Class: DocumentClass, updates: Data[], options: WriteOptions) {
  begin("update", Class, options);
  const name = Class.documentName;
  const { diff = true, recursive = true } = options as { diff?: boolean; recursive?: boolean };
  Object.assign(options, { diff, recursive });
  const documents: Document[] = [];
  const diffs: Data[] = [];
  for (const update of updates) {
    const document = await find(name, update._id, options);
    const changes = expandObject(update);
    Class.migrateInPlace(changes, { partial: true, source: { type: changes.type ?? document.type } });
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!allowedByHooks(`preUpdate${name}`, options, document, changes)) continue;
    const difference = checked(() => planUpdate(document, changes, { diff, recursive }));
    delete difference._id;
    if (isEmpty(difference)) continue;
    documents.push(document);
    diffs.push({ ...sanitise(name, difference, document._source), _id: document.id });
  }
  if ((await Class._preUpdateOperation(documents, options, game.user)) === false) return [];
  return send("update", name, diffs, options);
}

export async function deleteDocuments(Class: DocumentClass, ids: string[], options: WriteOptions) {
  begin("delete", Class, options);
  const name = Class.documentName;
  const documents: Document[] = [];
  for (const id of options.deleteAll ? holderFor(name, options).sources.map(({ _id }) => _id) : ids) {
    const document = await find(name, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (allowedByHooks(`preDelete${name}`, options, document)) documents.push(document);
  }
  if ((await Class._preDeleteOperation(documents, options, game.user)) === false) return [];
  const entries = documents.map(({ id }) => ({ _id: id }));
  return send("delete", name, entries, options);
}
