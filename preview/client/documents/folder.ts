import { type DocumentName, WORLD_DOCUMENTS } from "../../shared/hierarchy.ts";
import type { IndexEntry } from "../collections/compendium.ts";
import { game } from "../core/globals.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { Document } from "./document.ts";
import { identityFields, nameField, reference, statsField } from "./fields.ts";

export class Folder extends Document {
  static override documentName = "Folder" as const;

  declare type: DocumentName;
  declare folder: Folder | null;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      name: nameField(),
      type: new fields.StringField({ required: true, choices: WORLD_DOCUMENTS }),
      description: new fields.HTMLField(),
      folder: reference("Folder"),
      sorting: new fields.StringField({ required: true, choices: ["a", "m"], initial: "a" }),
      sort: new fields.IntegerSortField(),
      color: new fields.ColorField(),
      _stats: statsField(),
    };
  }

  /** In a pack these are index entries, not documents. */
  get contents(): (Document | IndexEntry)[] {
    if (this.compendium) return this.compendium.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (this.compendium?.folders ?? game.folders).filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}
