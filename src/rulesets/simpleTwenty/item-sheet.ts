import { actorWrites } from "../../history/actor-writes.ts";
import { itemModel } from "../../items/item.ts";
import type { Context, TemplatePart } from "../../platform/applications.ts";
import { type Data, storedValue, update, updateItems } from "../../platform/documents.ts";
import { type Handlers, keyAt } from "../../platform/dom.ts";
import { t } from "../../platform/text.ts";
import { pane } from "../../sheets/actor-window.ts";
import { SkillwrightItemSheet } from "../../sheets/item-sheet.ts";
import { skillKeyOf } from "../../sheets/save-field.ts";
import type { TraitList } from "./trait-lists.ts";
import { SimpleTwentyFeat, TraitModel } from "./traits.ts";

/** The updates that keep an actor's feats and background on a skill whose key has changed. */
function traitsFollowing(actor: Actor.Implementation, from: string, to: string): Data[] {
  return actor.items.contents.flatMap((item) => {
    const trait = itemModel(item);
    if (!(trait instanceof TraitModel)) return [];
    const isAimed = ({ statistic, only }: TraitModel["bonuses"][number]) => statistic === "skill" && only === from;
    const chosen = trait instanceof SimpleTwentyFeat && trait.choice.kind === "skill" ? trait.chosen : [];
    const system = {
      ...(chosen.includes(from) && { chosen: chosen.map((key) => (key === from ? to : key)) }),
      ...(trait.bonuses.some(isAimed) && {
        bonuses: trait.bonuses.map((bonus) => (isAimed(bonus) ? { ...bonus, only: to } : bonus)),
      }),
    };
    return Object.keys(system).length ? { _id: item.id, system } : [];
  });
}

/** Adds the tables of a background's or a feat's bonuses and prerequisites. */
export class SimpleTwentyItemSheet extends SkillwrightItemSheet {
  static override PARTS: Record<string, TemplatePart> = { ...super.PARTS, details: pane("simpleTwenty/item") };

  get #lists(): TraitList[] {
    return this.model instanceof TraitModel ? this.model.lists : [];
  }

  protected override async partContext(partId: string): Promise<Context> {
    const context = await super.partContext(partId);
    if (partId !== "details") return context;
    const lists = this.#lists.map(({ name, rows }) => ({
      name,
      ...Object.fromEntries(
        (["label", "add", "hint", "empty"] as const).map((word) => [word, t(`simpleTwenty.List.${name}.${word}`)]),
      ),
      columns: rows[0]?.controls.map(({ label }) => label),
      rows: rows.map(({ text, controls }, index) => ({
        text,
        controls: this.views(
          controls.map((control) => ({ ...control, name: `system.${name}.${index}.${control.name}` })),
        ),
      })),
    }));
    return { ...context, lists };
  }

  /** Each save sends a whole table, so it must start from the one before. */
  protected override saveField(path: string, value: unknown): Promise<void> {
    return actorWrites.run(this.document.uuid, async () => {
      const before = skillKeyOf(this.document);
      await super.saveField(path, value);
      const [{ actor }, after] = [this.document, skillKeyOf(this.document)];
      if (actor && after !== before) await updateItems(actor, traitsFollowing(actor, before, after));
    });
  }

  protected override adjustField(path: string, by: number): Promise<void> {
    if (!this.#lists.some(({ name }) => path.startsWith(`system.${name}.`))) return super.adjustField(path, by);
    return actorWrites.run(this.document.uuid, () =>
      super.saveField(path, Number(storedValue(this.document, path)) + by),
    );
  }

  protected override ownerHandlers(): Handlers {
    const edit = (button: HTMLElement, change: (entries: object[], blank: object) => object[]) =>
      actorWrites.run(this.document.uuid, async () => {
        const list = this.#lists.find(({ name }) => name === keyAt(button));
        if (!list) return;
        const entries = list.rows.map(({ entry }) => entry);
        await update(this.document, { [`system.${list.name}`]: change(entries, list.blank) });
      });
    return {
      ...super.ownerHandlers(),
      addEntry: (button) => edit(button, (entries, blank) => [...entries, blank]),
      deleteEntry: (button) =>
        edit(button, (entries) => entries.toSpliced(button.closest("tr")?.sectionRowIndex ?? entries.length, 1)),
    };
  }
}
