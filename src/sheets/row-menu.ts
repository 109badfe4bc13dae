import { showInChat } from "../actions/item-card.ts";
import { useItem } from "../actions/use-item.ts";
import { actorModel } from "../characters/owner.ts";
import { EquipmentModel } from "../items/equipment.ts";
import { itemModel, type ItemModel } from "../items/item.ts";
import type { MenuEntry } from "../platform/context-menu.ts";
import { openSheet, update } from "../platform/documents.ts";
import type { KeyIn } from "../platform/language.ts";
import { requireHolder } from "../trade/hand-over.ts";
import { askToMove, receiversFor } from "../trade/trade-forms.ts";
import { itemAt, itemModelAt } from "./actor-handlers.ts";

/** The right-click menu of an actor's items. */
export function rowMenu(actor: Actor.Implementation): MenuEntry[] {
  const entry = (
    name: KeyIn<"Sheet.Menu">,
    icon: string,
    isShown: (item: ItemModel) => boolean,
    run: (item: ItemModel) => unknown,
  ): MenuEntry => ({
    label: `Sheet.Menu.${name}`,
    icon,
    isShown: (row) => [itemModel(itemAt(actor, row)) ?? []].flat().some(isShown),
    run: (row) => run(itemModelAt(actor, row)),
  });
  const isPlayed = () => actor.isOwner && !actor.pack && !!actorModel(actor);
  const setFavourite = (isOne: boolean) => (item: ItemModel) => update(item.parent, { "system.favourite": isOne });
  const give = (item: ItemModel) =>
    item instanceof EquipmentModel && askToMove(item, receiversFor(requireHolder(actor)), { alwaysAsks: true });
  return [
    entry("use", "fa-hand-sparkles", ({ actions }) => isPlayed() && actions.length > 0, useItem),
    entry("show", "fa-comment", () => true, showInChat),
    entry("favourite", "fa-star", ({ favourite }) => isPlayed() && !favourite, setFavourite(true)),
    entry("unfavourite", "fa-star-half-stroke", ({ favourite }) => isPlayed() && favourite, setFavourite(false)),
    entry("give", "fa-handshake", (item) => isPlayed() && item instanceof EquipmentModel && !item.natural, give),
    entry(
      "open",
      "fa-pen",
      () => true,
      ({ parent }) => openSheet(parent),
    ),
    entry(
      "delete",
      "fa-trash",
      () => (actorModel(actor) ? actor.isOwner : game.user.isGM),
      ({ parent }) => parent.deleteDialog(),
    ),
  ];
}
