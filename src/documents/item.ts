import { offeredTypes } from "../models/campaign.ts";
import { rollItem } from "../actions/roll.ts";
import type { CheckOptions } from "../models/check.ts";
import { itemModel, ItemModel } from "../models/item.ts";
import { migrateOnLoad } from "../models/migrations.ts";
import { offering } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { iconPath } from "../platform/system.ts";

export class SkillwrightItem extends Item {
  static override migrateData(...args: Parameters<typeof Item.migrateData>) {
    migrateOnLoad("Item", args[0]);
    return super.migrateData(...args);
  }

  static override createDialog(...[data, operation, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, operation, offering(options, offeredTypes(this.TYPES)));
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
}
