import { barAt } from "../harm/bar.ts";
import { harmableModel } from "../harm/harmable.ts";
import { noteActorEdit } from "../history/hand-edits.ts";

export class SkillwrightToken extends TokenDocument {
  /** Foundry lets a bar be edited only over a stored value. Ours is derived, and the actor knows how to store it. */
  override getBarAttribute(barName: string, options?: TokenDocument.GetBarAttributeOptions) {
    const bar = super.getBarAttribute(barName, options);
    const model = harmableModel(this.actor);
    return bar && model && barAt(model, bar.attribute) ? { ...bar, editable: true } : bar;
  }

  /** A macro may edit an unlinked token's actor through the token's own data. */
  protected override async _preUpdate(...[changed, options, user]: Parameters<TokenDocument["_preUpdate"]>) {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (changed.delta && this.actor?.isToken) noteActorEdit(this.actor, changed.delta);
    return undefined;
  }
}
