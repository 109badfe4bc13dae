import * as lists from "../../engine/lists/index.ts";
import { campaignEquipment, LIST_TYPES, type CampaignItem, type ListKind } from "../../models/campaign.ts";
import { itemModel } from "../../models/item.ts";
import type { Ruleset } from "../../models/ruleset.ts";
import { loadSkillList, saveSkillList } from "../../models/skill-list.ts";
import {
  createWorldItems,
  draftItem,
  sourceOf,
  updateWorldItems,
  withValues,
  type Data,
  type ItemData,
} from "../../platform/documents.ts";
import { htmlFromText, textFromHtml } from "../../platform/text.ts";

/** An entry as a spreadsheet sees it, with its description as plain text. */
export interface ListEntry extends lists.Entry, CampaignItem {
  key: string;
}

export interface ListImport extends Omit<lists.ReadResult, "rows"> {
  plan: lists.Plan<ListEntry>;
}

function storedAs(field: string, value: unknown): [string, unknown] {
  if (field === "name") return [field, value];
  return [`system.${field}`, field === "description" ? htmlFromText(String(value)) : value];
}

/** One ruleset's skills, weapons or armour. Skills are kept in a setting, and equipment as items of the world. */
export class CampaignList {
  private constructor(
    readonly ruleset: Ruleset,
    readonly kind: ListKind,
    readonly columns: readonly lists.Column[],
    readonly entries: ListEntry[],
    private readonly skills: lists.Reference[],
  ) {}

  static async load(ruleset: Ruleset, kind: ListKind): Promise<CampaignList> {
    const skills = await loadSkillList(ruleset);
    const items: CampaignItem[] =
      kind === "skills"
        ? skills.map(({ parent }) => ({ data: sourceOf(parent) }))
        : await campaignEquipment(ruleset, kind);
    const entries = items.map((item) => {
      const { name, system = {} } = item.data;
      return {
        ...item,
        name,
        key: String(system.key),
        system: { ...system, description: textFromHtml(String(system.description)) },
      };
    });
    return new CampaignList(
      ruleset,
      kind,
      ruleset.listColumns[kind],
      entries,
      skills.map(({ key, label }) => ({ key, name: label })),
    );
  }

  reloaded(): Promise<CampaignList> {
    return CampaignList.load(this.ruleset, this.kind);
  }

  get type(): string {
    return this.ruleset.id + LIST_TYPES[this.kind];
  }

  toCsv(): string {
    return lists.write(this.entries, this.columns);
  }

  /** What importing the text would do. Nothing is written. */
  read(text: string): ListImport {
    const { rows, errors, warnings } = lists.read(text, this.columns, { references: { skill: this.skills } });
    return { plan: lists.plan(rows, this.entries, this.columns), errors, warnings };
  }

  /** A complete new entry, whose key is sure not to be a reserved one. */
  newEntry(name: string, system: Data = {}): ItemData {
    const draft = draftItem({ name, type: this.type, system });
    const key = itemModel(draft)?.accept("system.key", system.key ?? "");
    return withValues(sourceOf(draft), { _id: foundry.utils.randomID(), "system.key": key });
  }

  async import({ create, update }: lists.Plan<ListEntry>): Promise<void> {
    const created = create.map(({ name, system }) => {
      const description = htmlFromText(typeof system.description === "string" ? system.description : "");
      return this.newEntry(name, { ...system, description });
    });
    const changes = new Map(
      update.map(({ entry, differences }) => [
        entry,
        Object.fromEntries(differences.map(({ field, to }) => storedAs(field, to))),
      ]),
    );
    if (this.kind === "skills") {
      const kept = this.entries.map((entry) => withValues(entry.data, changes.get(entry) ?? {}));
      return saveSkillList(this.ruleset, [...kept, ...created]);
    }
    // The pack is the system's, so a change to one of its entries becomes an item of the world.
    const copies = [...changes].flatMap(([{ item, data }, values]) => (item ? [] : withValues(data, values)));
    await createWorldItems([...created, ...copies]);
    await updateWorldItems([...changes].flatMap(([{ item }, values]) => (item ? { ...values, _id: item.id } : [])));
  }
}
