import { collectionField, type DocumentName, embeddedIn } from "../../shared/hierarchy.ts";
import { declaredTypes } from "../../shared/packages.ts";
import { LEVELS, ownershipLevel } from "../../shared/permissions.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import type { Holder } from "../collections/document-collection.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { report } from "../core/failures.ts";
import { early, game } from "../core/globals.ts";
import type { App } from "../core/layers.ts";
import { DataModel, TypeDataModel } from "../data/index.ts";
import type { ModelOptions } from "../data/model.ts";
import { type Data, getProperty } from "../utils/index.ts";
import type { Document, User } from "./index.ts";

export interface DocumentOptions extends ModelOptions {
  parent?: Document | null;
  pack?: string | null;
  /** The host's own mark for a document that its parent is about to prepare. */
  deferPreparation?: boolean;
}

/** `enabled` is off until every world document exists. `depth` is above zero while data is being prepared. */
export const preparation = { enabled: false, depth: 0 };

/** A document's identity, ownership and data preparation. Preparation runs inside this constructor. */
export class BaseDocument extends DataModel {
  static documentName: DocumentName;
  /** The subtypes that exist without a declaration in a manifest. */
  static CORE_TYPES = ["base"];

  declare _id: string | null;
  declare name: string;
  declare type: string | undefined;
  declare system: TypeDataModel | Data | undefined;
  declare flags: Data;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly apps: Record<string, App>;

  constructor(data: Data | DataModel = {}, options: DocumentOptions = {}) {
    super(data, options);
  }

  static get TYPES(): string[] {
    return [...this.CORE_TYPES, ...Object.keys(declaredTypes(game, this.documentName))];
  }

  static get metadata(): Data {
    const embedded = Object.entries(embeddedIn(this.documentName)).map(([field, name]) => [name, field]);
    return { name: this.documentName, label: `DOCUMENT.${this.documentName}`, embedded: Object.fromEntries(embedded) };
  }

  protected override _configure({ pack }: DocumentOptions): void {
    Object.defineProperties(this, { pack: { value: this.parent?.pack ?? pack ?? null }, apps: { value: {} } });
  }

  protected override _initialize(options: DocumentOptions = {}): void {
    super._initialize(options);
    if (preparation.enabled && !options.deferPreparation) this._safePrepareData();
  }

  /** Takes other stored data while staying the same object, which open sheets hold on to. */
  adoptSource(source: Data, options: DocumentOptions = {}): this {
    this._source = source;
    this._initialize(options);
    return this;
  }

  /** Null until the document is stored. */
  get id(): string {
    return this._id as string;
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof BaseDocument).documentName;
  }

  /** Null without an id (typings: `buildUuid`), although only V14's typings of the getter say so. */
  get uuid(): string {
    if (!this._id) return null as unknown as string;

    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get compendium(): CompendiumCollection | undefined {
    return early.game.packs?.get(this.pack);
  }

  get collection(): Holder | undefined {
    const name = this.documentName;
    return this.parent
      ? this.parent.holderOf(name)
      : (this.compendium?.holderOf(name) ?? early.game.collections?.get(name));
  }

  get collections(): Record<string, EmbeddedCollection> {
    const names = Object.keys(embeddedIn(this.documentName)).filter((name) => name in this._source);
    return Object.fromEntries(names.map((name) => [name, this.getEmbeddedCollection(name)]));
  }

  /** Where this document keeps its children of one kind. */
  holderOf(name: DocumentName): Holder | undefined {
    return Object.values(this.collections).find(({ documentName }) => documentName === name);
  }

  getEmbeddedCollection(name: string): EmbeddedCollection {
    return Reflect.get(this, collectionField(this.documentName, name)) as EmbeddedCollection;
  }

  getEmbeddedDocument(name: string, id: string, options = {}): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack && this.compendium) return this.compendium.getUserLevel(user);
    const level = this._source.author === user.id ? LEVELS.OWNER : ownershipLevel(this._source, user.id);
    return level === LEVELS.INHERIT ? (this.parent?.getUserLevel(user) ?? LEVELS.NONE) : level;
  }

  testUserPermission(user: User, permission: string | number, { exact = false } = {}): boolean {
    const needed = Number(getProperty(LEVELS, String(permission)) ?? permission);
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    return exact ? level === needed : level >= needed;
  }

  canUserModify(user: User, _action: string): boolean {
    return this.testUserPermission(user, "OWNER");
  }

  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  protected get typeData(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  _safePrepareData(): void {
    preparation.depth++;
    try {
      this.prepareData();
    } catch (error) {
      report("error", error);
    } finally {
      preparation.depth--;
    }
  }

  prepareData(): void {
    this.typeData?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.typeData?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const field of Object.keys(embeddedIn(this.documentName))) {
      // Each generation lacks one of a scene's collections.
      for (const document of (Reflect.get(this, field) as EmbeddedCollection | undefined) ?? [])
        document._safePrepareData();
    }
  }

  prepareDerivedData(): void {}
}
