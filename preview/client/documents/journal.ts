import { LEVELS } from "../../shared/permissions.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { Document } from "./document.ts";
import * as shared from "./fields.ts";
import type { Folder } from "./folder.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;
  static override CORE_TYPES = ["text", "image", "pdf", "video"];

  declare title: { show: boolean; level: number };
  declare text: { content?: string; markdown?: string; format: number };
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...shared.identityFields(),
      ...shared.subtypeFields("JournalEntryPage", "text"),
      name: shared.nameField(),
      title: new fields.SchemaField({ show: new fields.BooleanField({ initial: true }), level: shared.wholeNumber(1) }),
      text: new fields.SchemaField({
        content: new fields.HTMLField({ required: false }),
        markdown: new fields.StringField(),
        format: shared.wholeNumber(1),
      }),
      src: new fields.StringField({ nullable: true, blank: false, initial: null }),
      sort: new fields.IntegerSortField(),
      ownership: shared.ownershipField(LEVELS.INHERIT),
      _stats: shared.statsField(),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;

  declare folder: Folder | null;
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    const pages = new shared.EmbeddedCollectionField("JournalEntryPage");
    return { ...shared.identityFields(), ...shared.directoryFields(), pages };
  }
}
