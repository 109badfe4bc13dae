import type { WorldDocumentName } from "../../shared/hierarchy.ts";
import { game } from "../core/globals.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Actor, Combat, Document, Scene, User } from "../documents/index.ts";
import { asData, type Data, deepClone } from "../utils/index.ts";
import { DocumentCollection } from "./document-collection.ts";

interface ImportOptions {
  clearFolder?: boolean;
  clearSort?: boolean;
  clearOwnership?: boolean;
  keepId?: boolean;
}

export class WorldCollection<D extends Document = Document> extends DocumentCollection<D> {
  readonly sources: Data[];

  constructor(documentName: WorldDocumentName, sources: Data[]) {
    super(documentName);
    this.sources = sources;
  }

  initialize(): void {
    for (const { _id } of this.sources) this.refresh(String(_id));
  }

  get folders(): Document[] {
    return game.folders.filter((folder) => folder.type === this.documentName);
  }

  /** The data for a world copy of a pack's document. */
  fromCompendium(document: Document | Data, options: ImportOptions = {}): Data {
    const { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = options;
    const original = document instanceof this.documentClass ? document : undefined;
    const data = original?.toObject() ?? deepClone(asData(document));
    if (original?.pack && data._stats) asData(data._stats).compendiumSource = original.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack: CompendiumCollection, id: string, changes: Data = {}, options: Data = {}) {
    const document = await pack.getDocument(id);
    if (!document) throw new Error(`${pack.collection} has no document "${id}".`);
    const data = { ...this.fromCompendium(document, { clearFolder: true, ...options }), ...changes };
    return this.documentClass.create(data, { ...options, fromCompendium: true }) as Promise<D | undefined>;
  }
}

export class Actors extends WorldCollection<Actor> {
  /** The actors of the unlinked tokens on the scene, by token id. */
  get tokens(): Record<string, Actor | null> {
    const unlinked = game.scenes.viewed?.tokens.filter((token) => !token.actorLink) ?? [];
    return Object.fromEntries(unlinked.map((token) => [token.id, token.actor]));
  }
}

export class Users extends WorldCollection<User> {
  get current(): User {
    return game.user;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  /** The same user on every client: the highest role, then the lowest id. */
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  /** The scene that this tab has chosen to view, if any. */
  chosenId: string | undefined;

  get viewed(): Scene | undefined {
    return this.get(this.chosenId) ?? this.active;
  }

  get current(): Scene | undefined {
    return this.viewed;
  }
}

export class CombatEncounters extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter((combat) => !combat.scene || combat.scene === game.scenes.viewed);
  }

  get active(): Combat | undefined {
    return this.combats.findLast((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats.at(-1) ?? null;
  }
}
