import { offeredTypes } from "../models/campaign.ts";
import { rollCheck } from "../actions/roll.ts";
import { requireInteger } from "../engine/core/problems.ts";
import type { CheckOptions } from "../models/check.ts";
import { migrateOnLoad } from "../models/migrations.ts";
import { actorModel } from "../models/owner.ts";
import { offering, update } from "../platform/documents.ts";
import { attempt, Refusal } from "../platform/notify.ts";
import { iconPath } from "../platform/system.ts";

const BAR_RANGE = { min: -9999, max: 9999 };

export class SkillwrightActor extends Actor {
  static override migrateData(...args: Parameters<typeof Actor.migrateData>) {
    migrateOnLoad("Actor", args[0]);
    return super.migrateData(...args);
  }

  static override createDialog(...[data, operation, options]: Parameters<typeof Actor.createDialog>) {
    return super.createDialog(data, operation, offering(options, offeredTypes(this.TYPES)));
  }

  static override getDefaultArtwork(actorData?: Partial<Actor.CreateData>): ReturnType<typeof Actor.getDefaultArtwork> {
    const img = iconPath(actorData?.type?.endsWith("Npc") ? "cowled" : "person");
    return { img, texture: { src: img } };
  }

  /** Rolls a skill, an ability, a save or `initiative` by its key. Resolves to the card, or to null if cancelled. */
  async rollCheck(key: string, options?: CheckOptions): Promise<ChatMessage.Implementation | null> {
    const model = actorModel(this);
    if (!model) throw new Refusal("Roll.notOurs", { name: this.name });
    return rollCheck(model, key, options);
  }

  /** The bar shows a derived value, which may be negative, so an edit has to be turned into stored wounds. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const model = actorModel(this);
    if (attribute !== model?.barPath) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    await attempt(() => {
      const typed = requireInteger("bar", value, BAR_RANGE);
      return update(this, model.barUpdate(isDelta ? model.bar.value + typed : typed));
    });
    return this;
  }
}
