import { CardModel } from "../cards/card.ts";
import type { Posted } from "../checks/roll.ts";
import type { Source } from "../contract/harm.ts";
import type { Control } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import type { EquipmentModel } from "../items/equipment.ts";
import { holderModel } from "../items/holder.ts";
import { withFields } from "../platform/data-model.ts";
import { findActor, requireId, uuidsOf, type Someone } from "../platform/documents.ts";
import { keyAt, type Handlers } from "../platform/dom.ts";
import { list, snapshot } from "../platform/fields.ts";
import { sceneInPlay } from "../platform/map.ts";
import { postCard } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { selectedTokens } from "../platform/tokens.ts";
import { moneyText } from "../table/currency.ts";
import { distinct, mentioned } from "../table/mentions.ts";
import { requireHolder } from "./hand-over.ts";
import { hasFallen } from "./permission.ts";
import { askToMove, askToMoveAll, askToShare, takersFor } from "./trade-forms.ts";

interface Body extends Source {
  /** The ids of the items that the GM has put on offer. */
  items: string[];
}

/** What the fallen carry, as it now stands. Players learn of it only when the GM posts this. */
export class LootCard extends withFields(CardModel, () => ({ bodies: list(snapshot<Body>()) })) {
  protected get template(): string {
    return "chat/loot";
  }

  override sources(): string[] {
    return this.bodies.map(({ uuid }) => uuid);
  }

  #goodsOf(uuid: string): EquipmentModel[] {
    const offered = this.bodies.find((body) => body.uuid === uuid)?.items ?? [];
    const goods = holderModel(findActor(uuid))?.goods ?? [];
    return goods.filter(({ parent, quantity }) => quantity && offered.includes(requireId(parent)));
  }

  protected context() {
    // Anyone can post a card, and a player's must not show what an NPC carries.
    const bodies = (this.parent.author?.isGM ? this.bodies : []).map(({ uuid, name }) => {
      const purse = holderModel(findActor(uuid))?.purse;
      const goods = this.#goodsOf(uuid).map(({ parent: { id, img }, label, quantity }) => ({
        id,
        img,
        text: quantity > 1 ? t("Trade.several", { quantity, item: label }) : label,
      }));
      return { uuid, name, goods, money: purse ? moneyText(purse) : "", isEmpty: !purse && !goods.length };
    });
    return { bodies };
  }

  protected override handlers(): Handlers {
    const bodyAt = (button: HTMLElement) => requireHolder(keyAt(button));
    return {
      ...super.handlers(),
      take: (button) => {
        const item = this.#goodsOf(keyAt(button)).find(({ parent }) => parent.id === button.dataset.itemId);
        if (!item) throw new Refusal("Trade.fellThrough");
        return askToMove(item, takersFor(bodyAt(button)));
      },
      takeAll: (button) => askToMoveAll(bodyAt(button), this.#goodsOf(keyAt(button))),
      share: (button) => askToShare(bodyAt(button)),
    };
  }

  toText(): string {
    const lines = this.context().bodies.map(
      ({ name, goods, money }) =>
        `${name}: ${[...goods.map(({ text }) => text), money].filter(Boolean).join(", ") || t("Loot.empty")}`,
    );
    return [t("Loot.title"), ...lines].join("\n");
  }
}

/** The selected tokens that have fallen or, with none, all on the scene but friends. With no scene, those in the Actors tab. */
function theFallen() {
  const fallen = (people: readonly Someone[]) =>
    uuidsOf(people).filter((uuid) => [findActor(uuid) ?? []].flat().some(hasFallen));
  const isFoe = ({ disposition }: { disposition: number }) => disposition !== CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  const places = [
    selectedTokens(),
    sceneInPlay()?.tokens.filter(isFoe) ?? [],
    game.actors.filter(({ prototypeToken }) => isFoe(prototypeToken)),
  ];
  const found = places.map(fallen).find(({ length }) => length) ?? [];
  return distinct(found.map(mentioned)).map(({ uuid, name }) => ({ uuid, name, holder: requireHolder(uuid) }));
}

/** Asks the GM what of it the players may see, and posts the card. */
export async function offerLoot(): Posted {
  if (!game.user.isGM) throw new Refusal("Regrade.gmOnly");
  const fallen = theFallen().filter(({ holder }) => holder.purse || holder.goods.length);
  if (!fallen.length) throw new Refusal("Loot.nobody");
  const controls = fallen.map(({ uuid, name, holder }): Control => {
    const choices = holder.goods.map(({ parent, label }) => ({ value: requireId(parent), label }));
    return {
      kind: "multi",
      name: uuid,
      label: name,
      hint: holder.purse ? moneyText(holder.purse) : undefined,
      value: choices.map(({ value }) => value),
      choices,
    };
  });
  const title = t("Loot.title");
  const values = await ask({
    title,
    intro: t("Loot.hint"),
    width: 460,
    confirm: { label: t("Loot.offer"), icon: "fa-sack-dollar" },
    controls: () => controls,
  });
  if (!values) return null;
  const bodies = fallen.map(({ uuid, name }) => ({ uuid, name, items: [values[uuid]].flat().map(String) }));
  return postCard<LootCard>({ type: "loot", system: { bodies }, title, alias: game.user.name }, "public");
}
