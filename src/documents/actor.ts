import { actorModel } from "../characters/owner.ts";
import { rollCheck } from "../checks/roll.ts";
import { offeredTypes } from "../contract/campaign.ts";
import type { CheckOptions } from "../contract/check.ts";
import { rulesetOfType } from "../contract/registry.ts";
import { barAt } from "../harm/bar.ts";
import { harmableModel } from "../harm/harmable.ts";
import { noteActorEdit, noteNewActor } from "../history/hand-edits.ts";
import { noteWounds } from "../map/floating-harm.ts";
import { migrateOnLoad } from "../migration/migrations.ts";
import { awaitsSaving, saveMigrated } from "../migration/save-migrated.ts";
import { withTypeChoices } from "../platform/documents.ts";
import { mayEditBar } from "../platform/hooks.ts";
import { attempt, Refusal } from "../platform/notify.ts";
import { isOwnWrite } from "../platform/own-writes.ts";
import { iconPath } from "../platform/system.ts";

export class SkillwrightActor extends Actor {
  static override migrateData(...args: Parameters<typeof Actor.migrateData>) {
    migrateOnLoad("Actor", args[0]);
    return super.migrateData(...args);
  }

  static override createDialog(...[data, operation, options]: Parameters<typeof Actor.createDialog>) {
    return super.createDialog(data, operation, withTypeChoices(options, offeredTypes(this.TYPES)));
  }

  static override getDefaultArtwork(actorData?: Partial<Actor.CreateData>): ReturnType<typeof Actor.getDefaultArtwork> {
    const type = actorData?.type ?? "";
    const model: unknown = CONFIG.Actor.dataModels[type];
    const own = typeof model === "function" && "icon" in model ? String(model.icon) : "person";
    const img = iconPath(rulesetOfType(type)?.actors.npc.type === type ? "cowled" : own);
    return { img, texture: { src: img } };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    noteWounds(this);
  }

  /** Rolls a skill, an ability, a save or `initiative` by its key. Resolves to the card, or to null if cancelled. */
  async rollCheck(key: string, options?: CheckOptions): Promise<ChatMessage.Implementation | null> {
    const model = actorModel(this);
    if (!model) throw new Refusal("Roll.notOurs", { name: this.name });
    return rollCheck(model, key, options);
  }

  /** The bar shows a derived value, which may be negative, so an edit has to be turned into stored wounds. */
  override async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true) {
    const model = harmableModel(this);
    const bar = model && barAt(model, attribute);
    if (!bar) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const updates = { [`system.${attribute}.value`]: isDelta ? bar.value + value : value };
    if (mayEditBar({ attribute, value, isDelta, isBar }, updates, this)) await attempt(() => bar.edit(value, isDelta));
    return this;
  }

  protected override async _preCreate(...args: Parameters<Actor["_preCreate"]>) {
    if ((await super._preCreate(...args)) === false) return false;
    noteNewActor(this);
    return undefined;
  }

  protected override async _preUpdate(...[changed, options, user]: Parameters<Actor["_preUpdate"]>) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (awaitsSaving(this, options)) await saveMigrated(this);
    if (!isOwnWrite(options)) noteActorEdit(this, changed);
    return undefined;
  }
}
