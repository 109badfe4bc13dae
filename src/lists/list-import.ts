import { pathOf } from "../characters/skill-definition.ts";
import { skillListSetting } from "../characters/skill-list.ts";
import { stem } from "../engine/core/spelling.ts";
import * as lists from "../engine/lists/index.ts";
import type { FormValues } from "../forms/controls.ts";
import { isTakenOff, setTakenOff } from "../items/equipment-list.ts";
import { type Data, type ItemData, requireId, updateWorldItems, withValues } from "../platform/documents.ts";
import { createWithIds } from "../platform/ids.ts";
import { htmlFromText } from "../platform/text.ts";
import type { CampaignList, ListEntry } from "./campaign-list.ts";
import { asWorldItem, worldTwin } from "./world-items.ts";
import { writePlan } from "./write-plan.ts";

/** The name of the form's value that says whether a row renames the entry whose key it has. */
export function renameChoice({ system, name }: lists.Row): string {
  return `rename ${system.key} ${name}`;
}

/** What importing a text would do to a list, given the GM's choices in the preview. */
export class ListImport {
  readonly errors: lists.Problem[];
  readonly warnings: lists.Problem[];
  readonly plan: lists.Plan<ListEntry>;
  /** Entries that were taken off and that the text has. */
  readonly returning: ListEntry[];
  /** Listed entries that the text lacks. */
  readonly absent: ListEntry[];
  readonly leaving: ListEntry[];

  constructor(
    readonly list: CampaignList,
    text: string,
    choices: FormValues,
  ) {
    const { columns, known, entries } = list;
    const { rows, errors, warnings } = lists.read(text, columns, { references: { skill: list.skills } });
    const keys = new Set(rows.map(({ system }) => system.key));
    // In an edited export a new name is a rename. Among a few rows it is more likely a copy that kept its key.
    const isWholeList = entries.filter(({ key }) => keys.has(key)).length * 2 > entries.length;
    const renames = (row: lists.Row, entry: ListEntry) => {
      const chosen = choices[renameChoice(row)];
      return typeof chosen === "boolean"
        ? chosen
        : (isWholeList && !entry.isOff) || stem(row.name) === stem(entry.name);
    };
    this.errors = errors;
    this.warnings = warnings;
    this.plan = lists.plan(rows, known, columns, { renames });
    const { update, unchanged, absent } = this.plan;
    this.returning = [...update, ...unchanged].map(({ entry }) => entry).filter(({ isOff }) => isOff);
    this.absent = rows.length ? absent.filter(({ isOff }) => !isOff) : [];
    // A row with an error may be the one that seems to be absent.
    this.leaving = choices.takeOff === true && !errors.length ? this.absent : [];
  }

  get changesNothing(): boolean {
    return ![this.plan.create, this.plan.update, this.returning, this.leaving].some(({ length }) => length);
  }

  write(): Promise<void> {
    return this.list.kind === "skills" ? this.#writeSkills() : this.#writeEquipment();
  }

  #created(): ItemData[] {
    return this.plan.create.map(({ name, system }) => {
      const description = htmlFromText(typeof system.description === "string" ? system.description : "");
      return this.list.newEntry(name, { ...system, description });
    });
  }

  #changes(): { entry: ListEntry; values: Data }[] {
    const stored = ({ field, to }: lists.Difference) =>
      [pathOf(field), field === "description" ? htmlFromText(String(to)) : to] as const;
    return this.plan.update.map(({ entry, differences }) => ({
      entry,
      values: Object.fromEntries(differences.map(stored)),
    }));
  }

  #writeSkills(): Promise<void> {
    return skillListSetting(this.list.ruleset).edit([
      ...this.returning.map(({ key }) => ({ kind: "putBack" as const, key })),
      ...this.#changes().map(({ entry, values }) => ({ kind: "change" as const, key: entry.key, values })),
      ...this.#created().map((skill) => ({ kind: "put" as const, skill })),
      ...this.leaving.map(({ key }) => ({ kind: "takeOff" as const, key })),
    ]);
  }

  /** A change to one of the pack's entries becomes an item of the world, unless someone has made that item since. */
  #itemWrites(): { created: ItemData[]; updates: Data[] } {
    const wanted = [
      ...this.#created().map((data) => ({ data, item: undefined, values: { name: data.name, system: data.system } })),
      ...this.#changes().map(({ entry: { data, item }, values }) => ({ data, item, values })),
    ].map(({ data, item, values }) => ({
      data,
      values,
      id: (item ? game.items.get(requireId(item)) : worldTwin(data))?.id,
    }));
    return {
      created: wanted.flatMap(({ id, data, values }) => (id ? [] : asWorldItem(withValues(data, values)))),
      updates: wanted.flatMap(({ id, values }) => (id ? { ...values, _id: id } : [])),
    };
  }

  /** The writes leave together, so that a tab which closes does not stop between them. */
  async #writeEquipment(): Promise<void> {
    const keysOf = (entries: lists.Entry[]) => entries.map((entry) => String(lists.fieldOf(entry, "key")));
    const { itemKind } = this.list;
    const wanted = keysOf([...this.returning, ...this.plan.create]).filter((key) => isTakenOff(itemKind, key));
    // Items that share a key go on and off the list together.
    const staying = keysOf([...this.plan.update, ...this.plan.unchanged].map(({ entry }) => entry));
    const unwanted = keysOf(this.leaving).filter((key) => !staying.includes(key));
    await Promise.all([
      writePlan(
        () => this.#itemWrites(),
        ({ created, updates }) => Promise.all([createWithIds(created), updateWorldItems(updates)]),
      ),
      setTakenOff(itemKind, wanted, false),
      setTakenOff(itemKind, unwanted, true),
    ]);
  }
}
