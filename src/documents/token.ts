import { actorModel } from "../models/owner.ts";

export class SkillwrightToken extends TokenDocument {
  /** Foundry lets a bar be edited only over a stored value. Ours is derived, and the actor knows how to store it. */
  override getBarAttribute(barName: string, options?: TokenDocument.GetBarAttributeOptions) {
    const bar = super.getBarAttribute(barName, options);
    return bar && bar.attribute === actorModel(this.actor)?.barPath ? { ...bar, editable: true } : bar;
  }
}
