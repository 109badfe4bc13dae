import type { DocumentName } from "../../shared/hierarchy.ts";
import type { PackDeclaration } from "../../shared/manifest.ts";
import { LEVELS, ROLES } from "../../shared/permissions.ts";
import { indexEntry, type PackMetadata, type PackSummary, type Written } from "../../shared/protocol.ts";
import { CONFIG } from "../core/config.ts";
import { request } from "../core/connection.ts";
import { fail } from "../core/failures.ts";
import { game } from "../core/globals.ts";
import { i18n } from "../core/i18n.ts";
import { layers } from "../core/layers.ts";
import { release } from "../core/release.ts";
import type { Document, Folder, User } from "../documents/index.ts";
import { asList, Collection, type Data, getProperty, isNewerVersion, setProperty } from "../utils/index.ts";
import { DocumentCollection, type Holder } from "./document-collection.ts";

export interface IndexEntry extends Data {
  _id: string;
  uuid: string;
  name: string;
  img?: string;
  type?: string;
}

const DEFAULT_OWNERSHIP = { PLAYER: "OBSERVER", ASSISTANT: "OWNER" };

const levelNamed = (name: string | number): number => Number(getProperty(LEVELS, String(name)) ?? name);

function isFromNewerCore(source: Data): boolean {
  const stamp = getProperty(source, "_stats.coreVersion");
  const embedded = Object.values(source).flatMap(asList);
  return (typeof stamp === "string" && isNewerVersion(stamp, release.version)) || embedded.some(isFromNewerCore);
}

/** Asking for a derived path can throw on the server (dnd5e#3299). Here it does when the path runs through a plain value. */
function refuseDerivedPath(source: Data, path: string): void {
  const parents = [...path.matchAll(/\./g)].map(({ index }) => getProperty(source, path.slice(0, index)));
  if (parents.some((value) => value !== undefined && typeof value !== "object")) {
    throw new Error(`The index cannot hold ${path}, which is not stored in ${String(source.name)}.`);
  }
}

class PackDocuments<D extends Document> extends DocumentCollection<D> {
  readonly sources: Data[] = [];
  /** The pack's id, such as "system.weapons". */
  readonly collection: string;

  constructor(documentName: DocumentName, collection: string) {
    super(documentName);
    this.collection = collection;
  }

  protected override get context(): { pack: string } {
    return { pack: this.collection };
  }

  /** Keeps stored data that was not in memory yet. */
  remember(stored: Data[]): void {
    const known = new Set(this.sources.map(({ _id }) => _id));
    for (const source of stored.filter(({ _id }) => !known.has(_id))) {
      if (isFromNewerCore(source))
        fail("invalid-data", `${String(source.name)} is stamped with a newer Foundry than this.`);
      this.sources.push(source);
      this.refresh(String(source._id));
    }
  }
}

/** Only the index is in memory at first. A document stays once it has been asked for. */
export class CompendiumCollection extends PackDocuments<Document> {
  readonly metadata: PackMetadata;
  readonly index = new Collection<IndexEntry>();
  readonly folders: PackDocuments<Folder>;
  locked: boolean;

  constructor({ metadata, locked, index, folders }: PackSummary) {
    super(metadata.type, metadata.id);
    this.metadata = { flags: {}, ...metadata, label: i18n.localize(metadata.label) };
    this.locked = locked;
    this.folders = new PackDocuments("Folder", metadata.id);
    this.folders.remember(folders);
    for (const entry of index) this.#addToIndex(entry);
  }

  static async createCompendium(metadata: Partial<PackDeclaration>): Promise<CompendiumCollection | undefined> {
    const { label, type } = metadata;
    const name = metadata.name ?? label?.toLowerCase().replace(/[^a-z0-9]+/g, "-");
    if (!name || !label || !type) throw new Error("A compendium needs a label and a type.");
    await request("createPack", { ...metadata, name, label, type });
    return game.packs.get(`world.${name}`);
  }

  get title(): string {
    return this.metadata.label;
  }

  get ownership(): Record<string, string> {
    return this.metadata.ownership ?? DEFAULT_OWNERSHIP;
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user: User = game.user): number {
    const held = Object.entries(this.ownership).filter(([role]) => user.role >= Number(getProperty(ROLES, role)));
    return Math.max(LEVELS.NONE, ...held.map(([, level]) => levelNamed(level)));
  }

  testUserPermission(user: User, level: string | number): boolean {
    return this.getUserLevel(user) >= levelNamed(level);
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  holderOf(name: DocumentName): Holder {
    return name === "Folder" ? this.folders : this;
  }

  /** Rows gain the stored values of these paths and of those in `CONFIG`, with no defaults or migrations (dnd5e's browser). */
  async getIndex({ fields: asked = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    const fields = [...CONFIG[this.documentName].compendiumIndexFields, ...asked];
    const stored = fields.length > 0 ? await request("readPack", { pack: this.collection }) : [];
    for (const source of stored) {
      const entry = this.index.get(String(source._id)) ?? {};
      for (const path of fields) {
        refuseDerivedPath(source, path);
        if (getProperty(source, path) !== undefined) setProperty(entry, path, getProperty(source, path));
      }
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    if (!this.has(id)) this.remember(await request("readPack", { pack: this.collection, ids: [id] }));
    return this.get(id);
  }

  /** A query names values to match, as `{type: "weapon"}` or `{_id__in: ids}` (typings: `getDocuments`). */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const stored = await request("readPack", { pack: this.collection });
    this.remember(stored);
    const matches = (source: Data) =>
      Object.entries(query).every(([key, wanted]) => {
        const value = getProperty(source, key.replace(/__in$/, ""));
        return key.endsWith("__in") && Array.isArray(wanted) ? wanted.includes(value) : value === wanted;
      });
    return stored.filter(matches).flatMap(({ _id }) => this.get(String(_id)) ?? []);
  }

  importDocument(document: Document, options: Data = {}): Promise<Document | undefined> {
    return this.documentClass.create({ ...document.toObject(), folder: null }, { ...options, pack: this.collection });
  }

  async configure({ locked = this.locked }: { locked?: boolean }): Promise<void> {
    await request("configurePack", { pack: this.collection, locked });
  }

  async deleteCompendium(): Promise<this> {
    await request("deletePack", { pack: this.collection });
    return this;
  }

  override render(force: boolean | Data = false, context: Data = {}): void {
    if (force === true || getProperty(force, "force")) layers.openPack(this);
    else super.render(false, context);
  }

  /** Follows a write to the pack's own documents, loaded or not. */
  reindex({ action, data }: Written): void {
    for (const entry of data) {
      const id = String(entry._id);
      if (action === "delete") this.index.delete(id);
      else this.#addToIndex(indexEntry({ ...this.index.get(id), ...entry }));
    }
  }

  #addToIndex(entry: Data): void {
    const _id = String(entry._id);
    this.index.set(_id, { ...entry, _id, name: String(entry.name), uuid: this.getUuid(_id) });
  }
}
