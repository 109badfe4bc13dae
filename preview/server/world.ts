import type { Data } from "../shared/data.ts";
import type { PackDeclaration } from "../shared/manifest.ts";
import { indexEntry, type Operation, type PackState, type PackSummary } from "../shared/protocol.ts";
import type { WorldData, Written } from "../shared/protocol.ts";
import type { Installation } from "./installation.ts";
import { write } from "./write.ts";

/** One world's documents and packs. Installed packs are shared between worlds until one is unlocked. */
export class World {
  readonly installed: Installation;
  data: WorldData;

  constructor(installed: Installation, data: WorldData) {
    this.installed = installed;
    this.data = data;
  }

  /** The unlocked copy of a module's pack is kept, but out of sight, while the module is away. */
  get packIds(): string[] {
    const isListed = (id: string) => id in this.installed.packs || this.pack(id).metadata.packageType !== "module";
    return Object.keys({ ...this.installed.packs, ...this.data.packs }).filter(isListed);
  }

  pack(id: string): PackState {
    const pack = this.data.packs[id] ?? this.installed.packs[id];
    if (!pack?.metadata) throw new Error(`There is no compendium "${id}".`);
    return pack;
  }

  summary(id: string): PackSummary {
    const { documents, ...rest } = this.pack(id);
    return { ...rest, index: documents.map(indexEntry) };
  }

  write(user: Data, operation: Operation): Written {
    const pack = operation.pack ? this.pack(operation.pack) : undefined;
    return write({ world: this.data, packages: this.installed, pack, user }, operation);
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
    const { packageType } = this.pack(id).metadata;
    if (packageType !== "world") throw new Error(`"${id}" belongs to the ${packageType}.`);
    Reflect.deleteProperty(this.data.packs, id);
  }
}
