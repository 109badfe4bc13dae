import { ItemModel } from "./item.ts";

/** Something special that an actor can do and does not carry, such as a dragon's breath. Every ruleset shares it. */
export class PowerModel extends ItemModel {
  static override icon = "bolt-spell-cast";
}
