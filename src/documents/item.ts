import { useItem, type UseOptions } from "../actions/use-item.ts";
import { rollItem } from "../checks/roll.ts";
import { offeredTypes } from "../contract/campaign.ts";
import type { CheckOptions } from "../contract/check.ts";
import { HELD } from "../engine/core/changes.ts";
import { noteEmbeddedEdit } from "../history/hand-edits.ts";
import { itemModel, ItemModel } from "../items/item.ts";
import { migrateOnLoad } from "../migration/migrations.ts";
import { awaitsSaving, saveMigrated } from "../migration/save-migrated.ts";
import { withTypeChoices } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { isOwnWrite } from "../platform/own-writes.ts";
import { iconPath } from "../platform/system.ts";

export class SkillwrightItem extends Item {
  static override migrateData(...args: Parameters<typeof Item.migrateData>) {
    migrateOnLoad("Item", args[0]);
    return super.migrateData(...args);
  }

  static override createDialog(...[data, operation, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, operation, withTypeChoices(options, offeredTypes(this.TYPES)));
  }

  static override getDefaultArtwork(itemData?: Item.CreateData): ReturnType<typeof Item.getDefaultArtwork> {
    const model: unknown = CONFIG.Item.dataModels[itemData?.type ?? ""];
    const icon = typeof model === "function" && "icon" in model ? String(model.icon) : ItemModel.icon;
    return { img: iconPath(icon) };
  }

  /** Rolls a skill, or attacks with a weapon. Resolves to the card, or to null if cancelled. */
  async roll(options?: CheckOptions): Promise<ChatMessage.Implementation | null> {
    const model = itemModel(this);
    if (!model) throw new Refusal("Roll.notRollable", { item: this.name });
    return rollItem(model, options);
  }

  /** Uses one of its actions or, if it has none, rolls it. Resolves to the card, or to null if cancelled. */
  async use(options?: UseOptions): Promise<ChatMessage.Implementation | null> {
    const model = itemModel(this);
    if (!model) throw new Refusal("Roll.notRollable", { item: this.name });
    return useItem(model, options);
  }

  protected override async _preCreate(...[data, options, user]: Parameters<Item["_preCreate"]>) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isOwnWrite(options)) noteEmbeddedEdit(this, { ...this.toObject(), [HELD]: true });
    return undefined;
  }

  protected override async _preUpdate(...[changed, options, user]: Parameters<Item["_preUpdate"]>) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (awaitsSaving(this, options)) await saveMigrated(this);
    if (!isOwnWrite(options)) noteEmbeddedEdit(this, changed);
    return undefined;
  }

  protected override async _preDelete(...[options, user]: Parameters<Item["_preDelete"]>) {
    if ((await super._preDelete(options, user)) === false) return false;
    if (!isOwnWrite(options)) noteEmbeddedEdit(this, { [HELD]: false });
    return undefined;
  }
}
