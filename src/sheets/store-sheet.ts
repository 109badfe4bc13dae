import { CompendiumBrowser } from "../browser/browser.ts";
import { chooseOne } from "../characters/people.ts";
import { buyingPrice, sellingPrice } from "../engine/core/money.ts";
import { fieldControl, type Control } from "../forms/controls.ts";
import { inventItem } from "../items/add-item.ts";
import { DiceWeaponModel, EquipmentModel } from "../items/equipment.ts";
import type { Context, TemplatePart, WindowOptions } from "../platform/applications.ts";
import { openSheet, requireId, update } from "../platform/documents.ts";
import type { FormControl, Handlers } from "../platform/dom.ts";
import { Refusal } from "../platform/notify.ts";
import { templatePath } from "../platform/system.ts";
import { t, typeLabel } from "../platform/text.ts";
import { moneyText } from "../table/currency.ts";
import { ShopModel, type StoreModel } from "../trade/stores.ts";
import { askToMove, askToPay, askToShare, takersFor } from "../trade/trade-forms.ts";
import { itemAt, itemModelAt } from "./actor-handlers.ts";
import { pane } from "./actor-window.ts";
import { HolderSheet } from "./holder-sheet.ts";
import type { Row } from "./views.ts";

/** Stands for whether the players may see it, which is its ownership and so has no path under `system`. */
const OPEN_FIELD = "isOpen";

/** The sheet of a party stash and of a shop. Only the GM edits it; players take, buy and sell. */
export class StoreSheet extends HolderSheet<StoreModel> {
  static override DEFAULT_OPTIONS: WindowOptions = { classes: ["sw-store"], position: { width: 560, height: 600 } };

  static override PARTS: Record<string, TemplatePart> = {
    header: { template: templatePath("item/header") },
    tabs: { template: templatePath("sheet/tabs") },
    gear: pane("actor/store"),
    notes: pane("sheet/notes"),
  };

  static override TABS = {
    primary: {
      initial: "gear",
      labelPrefix: "SKILLWRIGHT.Tab",
      tabs: [
        { id: "gear", icon: "fa-solid fa-suitcase" },
        { id: "notes", icon: "fa-solid fa-feather" },
      ],
    },
  };

  override get isEditable(): boolean {
    return super.isEditable && game.user.isGM;
  }

  protected get opensEditing(): boolean {
    return this.document.items.size === 0;
  }

  get #shop(): ShopModel | undefined {
    return this.model instanceof ShopModel ? this.model : undefined;
  }

  #row(item: EquipmentModel): Row {
    const { parent, label, quantity, price } = item;
    const shop = this.#shop;
    const [text, spoken] = shop
      ? (["Trade.buy", "Trade.buyItem"] as const)
      : (["Trade.take", "Trade.takeItem"] as const);
    const damage = item instanceof DiceWeaponModel ? [t("Sheet.damage", { formula: item.damage })] : [];
    return {
      itemId: requireId(parent),
      label,
      img: parent.img ?? undefined,
      tags: [shop ? t("Trade.inStock", { quantity }) : `×${quantity}`, ...damage, ...item.tags],
      total: shop && moneyText(sellingPrice(price, shop.markUp)),
      muted: !quantity,
      hasTools: true,
      controls: [fieldControl(parent, "quantity")],
      offer:
        quantity && !this.isEditing ? { action: "take", text: t(text), label: t(spoken, { item: label }) } : undefined,
    };
  }

  #goods(): Context {
    const shop = this.#shop;
    const { purse } = this.purseContext();
    const rows = this.model.itemsOf(EquipmentModel).map((item) => this.#row(item));
    const open: Control = {
      kind: "switch",
      name: OPEN_FIELD,
      label: t("Store.open"),
      hint: t("Store.openHint"),
      value: this.model.isOpen,
    };
    const terms = shop && this.isEditing ? ["markUp", "buysAt"].map((path) => fieldControl(this.document, path)) : [];
    return {
      purse: { ...(purse ?? {}), mayTake: !shop && this.model.purse > 0 },
      details: this.views(this.isEditable ? [open, ...terms] : []),
      sells: !!shop,
      sections: this.sectionViews([
        {
          label: t(shop ? "Store.stock" : "Store.goods"),
          empty: t("Store.empty"),
          rows,
          itemKind: "goods",
          type: "gear",
        },
      ]),
    };
  }

  protected async partContext(partId: string): Promise<Context> {
    const terms = this.#shop ? [t("Store.terms", { buysAt: this.#shop.buysAt })] : [];
    if (partId === "header") return { subtitle: [typeLabel(this.document), ...terms] };
    if (partId !== "notes") return partId === "gear" ? this.#goods() : {};
    return { prose: [await this.prose("notes"), ...(game.user.isGM ? [await this.prose("gmNotes")] : [])] };
  }

  protected override saveField(path: string, value: unknown, input: FormControl): Promise<void> {
    if (path !== OPEN_FIELD) return super.saveField(path, value, input);
    return update(this.document, this.model.ownershipWhen(!!value));
  }

  protected override _canDragStart(): boolean {
    return true;
  }

  async #sell(): Promise<void> {
    const goods = takersFor(this.model).flatMap((holder) =>
      holder.goods.filter(({ price, quantity }) => price && quantity),
    );
    if (!goods.length) throw new Refusal("Trade.nothingToSell");
    const choices = goods.map((item, value) => ({
      value,
      label: t("Trade.offered", {
        name: item.parent.actor?.name ?? "",
        item: item.label,
        price: moneyText(this.#shop ? buyingPrice(item.price, this.#shop) : 0),
      }),
    }));
    const item = goods[Number(await chooseOne(t("Trade.sell"), t("Store.goods"), choices))];
    if (item) await askToMove(item, [this.model]);
  }

  protected override viewerHandlers(): Handlers {
    const { model, document } = this;
    return {
      ...super.viewerHandlers(),
      take(button, { detail }) {
        const item = itemModelAt(document, button);
        return detail <= 1 && item instanceof EquipmentModel && askToMove(item, takersFor(model));
      },
      takeMoney: () => askToPay(model, takersFor(model), model.purse),
      share: () => askToShare(model),
      sell: () => this.#sell(),
    };
  }

  protected override ownerHandlers(): Handlers {
    return {
      ...super.ownerHandlers(),
      pickItem: (button) => CompendiumBrowser.show({ actor: this.document, kind: "gear" }, button),
      inventItem: async () => openSheet((await inventItem(this.model, "gear")) ?? { sheet: null }),
      deleteItem: (button) => itemAt(this.document, button)?.deleteDialog(),
    };
  }
}
