import type { Data } from "../shared/data.ts";
import type { PackDeclaration } from "../shared/manifest.ts";
import { indexEntry, type Operation, type PackState, type PackSummary } from "../shared/protocol.ts";
import type { WorldData, Written } from "../shared/protocol.ts";
import type { InstalledSystem } from "./system-folder.ts";
import { write } from "./write.ts";

/** One world's documents and packs. The system's packs are shared between worlds until one is unlocked. */
export class World {
  readonly system: InstalledSystem;
  data: WorldData;

  constructor(system: InstalledSystem, data: WorldData) {
    this.system = system;
    this.data = data;
  }

  get packIds(): string[] {
    return Object.keys({ ...this.system.packs, ...this.data.packs });
  }

  pack(id: string): PackState {
    const pack = this.data.packs[id] ?? this.system.packs[id];
    if (!pack?.metadata) throw new Error(`There is no compendium "${id}".`);
    return pack;
  }

  summary(id: string): PackSummary {
    const { documents, ...rest } = this.pack(id);
    return { ...rest, index: documents.map(indexEntry) };
  }

  write(user: Data, operation: Operation): Written {
    const pack = operation.pack ? this.pack(operation.pack) : undefined;
    return write({ world: this.data, manifest: this.system.manifest, pack, user }, operation);
  }

  createPack(declaration: PackDeclaration): string {
    const id = `world.${declaration.name}`;
    if (this.packIds.includes(id)) throw new Error(`The compendium "${id}" already exists.`);
    const metadata = { ...declaration, id, packageType: "world", packageName: "world" } as const;
    this.data.packs[id] = { metadata, locked: false, documents: [], folders: [] };
    return id;
  }

  lockPack(id: string, locked: boolean): void {
    this.data.packs[id] = { ...structuredClone(this.pack(id)), locked };
  }

  deletePack(id: string): void {
    if (this.pack(id).metadata.packageType !== "world") throw new Error(`"${id}" belongs to the system.`);
    Reflect.deleteProperty(this.data.packs, id);
  }
}
