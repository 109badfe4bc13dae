import { rulesetOfType } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { RecordedModel } from "../history/recorded.ts";
import { type ClassOf, withFields } from "../platform/data-model.ts";
import { html } from "../platform/fields.ts";

/** The data model of any actor that holds items. */
export abstract class HolderModel extends withFields(RecordedModel, () => ({ notes: html(), gmNotes: html() })) {
  static override LOCALIZATION_PREFIXES = ["SKILLWRIGHT.Actor"];

  /** Undefined for a holder that takes the items of every ruleset. */
  get ruleset(): Ruleset | undefined {
    return rulesetOfType(this.parent.type);
  }

  /** The data models of its items of one class, in the order of the sheet. */
  itemsOf<Model>(modelClass: ClassOf<Model>): Model[] {
    const models = this.parent.items.contents.toSorted((a, b) => a.sort - b.sort).map((item): unknown => item.system);
    return models.filter((model): model is Model => model instanceof modelClass);
  }
}
