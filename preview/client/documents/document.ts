import { applyDiff } from "../../shared/diff.ts";
import { collectionField, type DocumentName, embeddedIn } from "../../shared/hierarchy.ts";
import { getDocumentClass } from "../core/config.ts";
import { game } from "../core/globals.ts";
import { type App, layers } from "../core/layers.ts";
import { fromUuid } from "../core/uuid.ts";
import { deletionOf, toPrefixes } from "../data/operators.ts";
import { asData, type Data, deepClone, expandObject, getProperty, performIntegerSort } from "../utils/index.ts";
import type { DocumentOptions } from "./base-document.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./database.ts";
import { createDialog, defaultName, deleteDialog } from "./dialogs.ts";
import { LiveDocument, sheets } from "./lifecycle.ts";

interface CloneOptions extends DocumentOptions {
  save?: boolean;
  keepId?: boolean;
  addSource?: boolean;
}

function checkScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope) || game.modules.has(scope)) return `flags.${scope}`;
  throw new Error(`The flag scope "${scope}" is not valid or not currently active.`);
}

const classOf = (document: Document): typeof Document => getDocumentClass(document.documentName);

export class Document extends LiveDocument {
  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  static createDocuments<T extends typeof Document>(this: T, data: object[] = [], options: WriteOptions = {}) {
    return createDocuments(this.implementation, data, { ...options }) as Promise<InstanceType<T>[]>;
  }

  static updateDocuments<T extends typeof Document>(this: T, updates: Data[] = [], options: WriteOptions = {}) {
    return updateDocuments(this.implementation, updates, { ...options }) as Promise<InstanceType<T>[]>;
  }

  static deleteDocuments<T extends typeof Document>(this: T, ids: string[] = [], options: WriteOptions = {}) {
    return deleteDocuments(this.implementation, ids, { ...options }) as Promise<InstanceType<T>[]>;
  }

  /** Given a list, it resolves to a list. */
  static async create<T extends typeof Document>(this: T, data: object, options: WriteOptions = {}) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return (Array.isArray(data) ? created : created[0]) as InstanceType<T> | undefined;
  }

  static defaultName(context: WriteOptions & { type?: string } = {}): string {
    return defaultName(this.implementation, context);
  }

  static createDialog(data: Data = {}, createOptions: WriteOptions = {}, options: Data = {}): Promise<unknown> {
    return createDialog(this.implementation, data, createOptions, options);
  }

  static async fromDropData<T extends typeof Document>(this: T, { uuid, data }: Data): Promise<InstanceType<T>> {
    const document = data ? new this.implementation(deepClone(asData(data))) : await fromUuid(String(uuid));
    if (document?.documentName !== this.documentName) throw new Error(`The drop is not of a ${this.documentName}.`);
    if (document.pack && !getProperty(document._source, "_stats.compendiumSource")) {
      document.updateSource({ "_stats.compendiumSource": document.uuid });
    }
    return document as InstanceType<T>;
  }

  get sheet(): App | null {
    const Sheet = sheets.has(this) ? undefined : layers.sheetClassFor(this);
    if (Sheet) sheets.set(this, new Sheet({ document: this }));
    return sheets.get(this) ?? null;
  }

  async update(changes: Data = {}, options: Data = {}): Promise<this | undefined> {
    const context = { ...options, parent: this.parent, pack: this.pack };
    const [updated] = await classOf(this).updateDocuments([{ ...changes, _id: this.id }], context);
    return updated as this | undefined;
  }

  async delete(options: Data = {}): Promise<this | undefined> {
    const [deleted] = await classOf(this).deleteDocuments([this.id], {
      ...options,
      parent: this.parent,
      pack: this.pack,
    });
    return deleted as this | undefined;
  }

  deleteDialog(options: Data = {}, operation: Data = {}): Promise<unknown> {
    return deleteDialog(this, options, operation);
  }

  async createEmbeddedDocuments(name: string, data: object[] = [], options: Data = {}): Promise<Document[]> {
    return embeddedClass(this, name).createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], options: Data = {}): Promise<Document[]> {
    return embeddedClass(this, name).updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], options: Data = {}): Promise<Document[]> {
    return embeddedClass(this, name).deleteDocuments(ids, { ...options, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, `${checkScope(scope)}.${key}`);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    return this.update({ [`${checkScope(scope)}.${key}`]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    return this.update(deletionOf(`${checkScope(scope)}.${key}`));
  }

  override clone(changes: Data = {}, { save, keepId, addSource, ...options }: CloneOptions = {}): unknown {
    const source = applyDiff(this.toObject(), toPrefixes(expandObject(changes)), this.documentName);
    if (!keepId) delete source._id;
    if (addSource && source._stats) asData(source._stats).duplicateSource = this.uuid;
    const context = { parent: this.parent, pack: this.pack, ...options };
    return save ? classOf(this).create(source, { ...context, keepId }) : new (classOf(this))(source, context);
  }

  async sortRelative({ updateData, ...options }: { updateData?: Data; siblings?: Document[] } = {}): Promise<this> {
    const updates = performIntegerSort<Document>(this, options).map(({ target, update }) => {
      return { ...(target === this && updateData), ...update, _id: target.id };
    });
    await classOf(this).updateDocuments(updates, { parent: this.parent, pack: this.pack });
    return this;
  }

  toDragData(): Data {
    return { type: this.documentName, ...(this._id ? { uuid: this.uuid } : { data: this.toObject() }) };
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
}

function embeddedClass({ documentName }: Document, name: string): typeof Document {
  return getDocumentClass(embeddedIn(documentName)[collectionField(documentName, name)] as DocumentName);
}
