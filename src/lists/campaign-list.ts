import { loadSkillList, skillListSetting } from "../characters/skill-list.ts";
import { dataOfKind } from "../contract/registry.ts";
import type { ItemKind, ListKind, Ruleset } from "../contract/ruleset.ts";
import { nameFromKey } from "../engine/core/keys.ts";
import * as lists from "../engine/lists/index.ts";
import { isTakenOff, knownEquipment, setTakenOff, type CampaignItem } from "../items/equipment-list.ts";
import { itemModel } from "../items/item.ts";
import { draftItem, sourceOf, withValues, type Data, type ItemData } from "../platform/documents.ts";
import { textFromHtml } from "../platform/text.ts";
import { currency } from "../table/currency.ts";

/** An entry as a spreadsheet sees it, with its description as plain text. */
export interface ListEntry extends lists.Entry, CampaignItem {
  key: string;
  isOff: boolean;
}

function entryOf(item: CampaignItem, isOff: boolean): ListEntry {
  const { name, system = {} } = item.data;
  const description = textFromHtml(String(system.description));
  return { ...item, name, isOff, key: String(system.key), system: { ...system, description } };
}

/** One ruleset's skills, weapons or armour. Skills are kept in a setting, and equipment as items of the world. */
export class CampaignList {
  private constructor(
    readonly ruleset: Ruleset,
    readonly kind: ListKind,
    /** With those that were taken off. */
    readonly known: ListEntry[],
    readonly skills: lists.Reference[],
  ) {}

  static async load(ruleset: Ruleset, kind: ListKind): Promise<CampaignList> {
    const skills = await loadSkillList(ruleset);
    const references = skills.map(({ key, label }) => ({ key, name: label }));
    if (kind !== "skills") {
      const items = await knownEquipment(ruleset, kind);
      const known = items.map((item) => entryOf(item, isTakenOff(item.data, item.data.system?.key)));
      return new CampaignList(ruleset, kind, known, references);
    }
    const listed = skills.map(({ parent }) => entryOf({ data: sourceOf(parent) }, false));
    const takenOff = (skillListSetting(ruleset).value.takenOff ?? [])
      .map(({ skill }) => entryOf({ data: skill }, true))
      .filter(({ key }) => !listed.some((entry) => entry.key === key));
    return new CampaignList(ruleset, kind, [...listed, ...takenOff], references);
  }

  get entries(): ListEntry[] {
    return this.known.filter(({ isOff }) => !isOff);
  }

  get columns(): readonly lists.Column[] {
    const { coins } = currency();
    return this.ruleset.listColumns[this.kind].map((column) =>
      column.kind === "money" ? { ...column, coins } : column,
    );
  }

  get itemKind(): ItemKind {
    return this.ruleset.items[this.kind];
  }

  get fileName(): string {
    return `${nameFromKey(this.ruleset.id)} ${this.kind}.csv`.toLowerCase().replaceAll(" ", "-");
  }

  toCsv(): string {
    return lists.write(this.entries, this.columns);
  }

  /** A complete new entry, whose key is sure not to be a reserved one. */
  newEntry(name: string, system: Data = {}): ItemData {
    const draft = draftItem(dataOfKind(this.itemKind, name, system));
    const key = itemModel(draft)?.accept("system.key", system.key ?? "");
    return withValues(sourceOf(draft), { "system.key": key });
  }

  /** Takes an entry off the list, or puts it back. */
  setOff(key: string, isOff: boolean): Promise<void> {
    if (this.kind !== "skills") return setTakenOff(this.itemKind, [key], isOff);
    return skillListSetting(this.ruleset).edit([{ kind: isOff ? "takeOff" : "putBack", key }]);
  }
}
