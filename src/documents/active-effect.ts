import { itemModel } from "../models/item.ts";

export class SkillwrightEffect extends ActiveEffect {
  override get isSuppressed(): boolean {
    if (super.isSuppressed) return true;
    return this.parent instanceof Item && itemModel(this.parent)?.isInUse === false;
  }
}
