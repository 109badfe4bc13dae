import type { EmbeddedCollection } from "../collections/embedded.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import type { Roll } from "../dice/roll.ts";
import { defaultRollClass } from "../dice/terms/nested.ts";
import { escapeHTML } from "../utils/index.ts";
import { Document } from "./document.ts";
import * as shared from "./fields.ts";

/** Typings: `BaseTableResult`. */
export class TableResult extends Document {
  static override documentName = "TableResult" as const;
  static override CORE_TYPES = ["text", "document"];

  declare description: string;
  declare documentUuid?: string | null;
  declare range: [low: number, high: number];

  static override defineSchema(): Schema {
    const validate = ([low = 1, high = 0, ...more]: number[]) => low <= high && more.length === 0;
    return {
      ...shared.identityFields(),
      type: new fields.StringField({ required: true, choices: this.CORE_TYPES, initial: "text" }),
      name: new fields.StringField({ required: true, initial: "" }),
      img: shared.imageField(),
      description: new fields.HTMLField(),
      documentUuid: new fields.DocumentUUIDField(),
      weight: new fields.NumberField({ required: true, nullable: false, integer: true, positive: true, initial: 1 }),
      range: new fields.ArrayField(shared.wholeNumber(0), {
        validate,
        validationError: "must be two ascending whole numbers",
      }),
      drawn: new fields.BooleanField(),
      _stats: shared.statsField(),
    };
  }
}

/** A result's HTML, before it is enriched. */
export function resultText({ type, name, documentUuid, description }: TableResult): string {
  const title = type === "document" ? `@UUID[${documentUuid}]{${escapeHTML(name)}}` : escapeHTML(name);
  return (title && `<p>${title}</p>`) + description;
}

/** Typings: `RollTable`. A result is always put back, and one that is a table is not drawn from in turn. */
export class RollTable extends Document {
  static override documentName = "RollTable" as const;

  declare description: string;
  declare formula: string;
  declare results: EmbeddedCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...shared.identityFields(),
      ...shared.directoryFields(),
      img: shared.imageField(),
      description: new fields.HTMLField(),
      results: new shared.EmbeddedCollectionField("TableResult"),
      formula: new fields.StringField(),
      replacement: new fields.BooleanField({ initial: true }),
      displayRoll: new fields.BooleanField({ initial: true }),
    };
  }

  getResultsForRoll(value: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => low <= value && value <= high);
  }

  async roll(): Promise<{ roll: Roll; results: TableResult[] }> {
    const roll = await defaultRollClass().create(this.formula).evaluate({ allowInteractive: false });
    return { roll, results: this.getResultsForRoll(Number(roll.total)) };
  }

  async draw({ displayChat = true } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const { roll, results } = await this.roll();
    const flavor = `${escapeHTML(this.name)}: ${roll.total}`;
    if (displayChat) await roll.toMessage({ flavor, content: results.map(resultText).join("") });
    return { roll, results };
  }
}
