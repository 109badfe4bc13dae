import { addItem } from "../items/add-item.ts";
import { EquipmentModel } from "../items/equipment.ts";
import { holderModel, type HolderModel } from "../items/holder.ts";
import { itemModel } from "../items/item.ts";
import { Refusal } from "../platform/notify.ts";
import { publicName } from "../platform/tokens.ts";
import { StoreModel } from "./stores.ts";
import { askToMove } from "./trade-forms.ts";

/** Ctrl, Alt or, on a Mac, Command. */
function asksForCopy({ ctrlKey, altKey, metaKey }: MouseEvent): boolean {
  return ctrlKey || altKey || metaKey;
}

/** An item dropped on an actor. Goods from another actor move, and anything else is copied. */
export async function dropItem(
  to: HolderModel,
  item: Item.Implementation,
  event: MouseEvent,
): Promise<Item.Implementation | null> {
  const model = itemModel(item);
  const isGoods = model instanceof EquipmentModel;
  const isHeld = isGoods && !model.natural && !!holderModel(item.actor) && !item.pack && !to.parent.pack;
  if (isHeld && !asksForCopy(event)) {
    await askToMove(model, [to]);
    return null;
  }
  if (!game.user.isGM && (isHeld || to instanceof StoreModel)) throw new Refusal("Trade.copiesByGM");
  if (!to.parent.isOwner) throw new Refusal("Roll.notOwner", { name: publicName(to.parent) });
  if (!isGoods && to instanceof StoreModel) throw new Refusal("Trade.notGoods", { item: item.name });
  return addItem(to, item);
}
