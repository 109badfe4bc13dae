import type { WorldDocumentName } from "../../shared/hierarchy.ts";
import { getDocumentClass } from "../core/config.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { layers } from "../core/layers.ts";
import { isV14 } from "../core/release.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { asList, type Data, deepClone, escapeHTML } from "../utils/index.ts";
import { Document } from "./document.ts";
import { identityFields, imageField, nameField, reference, statsField } from "./fields.ts";

const CONTENT = {
  folders: "Folder",
  actors: "Actor",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  combats: "Combat",
  tables: "RollTable",
  macros: "Macro",
} as const;

type Imported = Partial<Record<WorldDocumentName, Document[]>>;

/** A set of documents to import together (typings: `BaseAdventure`). Here its members are plain data. */
export class Adventure extends Document {
  static override documentName = "Adventure" as const;

  declare description: string;

  static override defineSchema(): Schema {
    const content = Object.keys(CONTENT).map(
      (field) => [field, new fields.SetField(new fields.ObjectField())] as const,
    );
    return {
      ...identityFields(),
      name: nameField(),
      img: imageField(),
      caption: new fields.HTMLField(),
      description: new fields.HTMLField(),
      ...Object.fromEntries(content),
      folder: reference("Folder"),
      sort: new fields.IntegerSortField(),
      _stats: statsField(),
    };
  }

  /** No source says that V14 migrates a scene inside an Adventure, so it loses its picture, as one made by a script does. */
  static override migrateData(source: Data): Data {
    for (const scene of isV14() ? asList(source.scenes) : []) {
      for (const key of ["background", "backgroundColor", "templates"]) Reflect.deleteProperty(scene, key);
    }
    return source;
  }

  /** Overwrites an earlier import, with a warning unless `dialog` is false (typings: `Adventure#import`). */
  async import({ dialog = true } = {}): Promise<{ created: Imported; updated: Imported }> {
    const result: { created: Imported; updated: Imported } = { created: {}, updated: {} };
    const batches = Object.entries(CONTENT).map(([field, name]) => {
      const sources = contentOf(this, field, name);
      const earlier = sources.filter(({ _id }) => game.collections.get(name)?.has(String(_id)));
      return { name, earlier, fresh: sources.filter((source) => !earlier.includes(source)) };
    });
    if (dialog && batches.some(({ earlier }) => earlier.length > 0)) {
      const content = `<p>This overwrites what was imported from ${escapeHTML(this.name)} before.</p>`;
      if (!(await layers.DialogV2.confirm({ window: { title: "Overwrite?" }, content }))) return result;
    }
    for (const { name, earlier, fresh } of batches) {
      const Class: typeof Document = getDocumentClass(name);
      if (fresh.length) result.created[name] = await Class.createDocuments(fresh, { keepId: true });
      if (earlier.length)
        result.updated[name] = await Class.updateDocuments(earlier, { diff: false, recursive: false });
    }
    Hooks.callAll("importAdventure", this, { dialog }, result.created, result.updated);
    return result;
  }
}

/** A pack that names no system loses its actors and items (typings: `fromSource`). No source says that ownership is kept. */
function contentOf(adventure: Adventure, field: string, name: WorldDocumentName): Data[] {
  const needsSystem = ({ type }: Data) => ["Actor", "Item"].includes(name === "Folder" ? String(type) : name);
  return asList(deepClone(adventure._source[field]))
    .filter((source) => adventure.compendium?.metadata.system ?? !needsSystem(source))
    .map((source) => (source.ownership ? { ...source, ownership: { default: 0 } } : source));
}
