import { refreshCards } from "../cards/live-cards.ts";
import { followDice } from "../cards/rolling-dice.ts";
import { forgetShippedSkills } from "../characters/skill-list.ts";
import { allRulesets } from "../contract/registry.ts";
import { EquipmentModel } from "../items/equipment.ts";
import { redrawWindows } from "../platform/applications.ts";
import { itemPiles, onModuleHook } from "../platform/modules.ts";
import { iconPath } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import { HolderSheet } from "../sheets/holder-sheet.ts";
import { currency } from "../table/currency.ts";

/** Raising it makes Item Piles take these settings again. */
const PILES_VERSION = "1";

/** The purse is one number, so Item Piles counts in the smallest coin. */
function pileCurrencies(): object[] {
  const name = currency().coins.at(-1)?.name ?? t("Money.coins");
  const img = iconPath("two-coins");
  return [
    {
      type: "attribute",
      name,
      img,
      abbreviation: `{#} ${name}`,
      data: { path: "system.purse" },
      primary: true,
      exchangeRate: 1,
    },
  ];
}

function pileSettings(): object {
  const models: [string, unknown][] = Object.entries(CONFIG.Item.dataModels);
  const notGoods = models.filter(
    ([, model]) => !(typeof model === "function" && model.prototype instanceof EquipmentModel),
  );
  return {
    VERSION: PILES_VERSION,
    // A stash would be every player's to open, and a pile is not.
    ACTOR_CLASS_TYPE: "shop",
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [{ path: "type", filters: notGoods.map(([type]) => type).join() }],
    ITEM_SIMILARITIES: ["name", "type", "system.key", "system.charges.spent", "system.ammunition.value"],
    CURRENCIES: pileCurrencies(),
  };
}

export function sharePileCurrency(): void {
  if (game.user.isActiveGM) void itemPiles()?.setCurrencies(pileCurrencies());
}

/** Where Babele finds the texts that a translation may replace. */
const TRANSLATED_FIELDS = {
  Item: { description: "system.description" },
  Actor: {
    description: "system.biography",
    concept: "system.concept",
    tactics: "system.tactics",
    notes: "system.notes",
  },
};

export function setUpModules(): void {
  followDice(refreshCards);
  onModuleHook("item-piles-ready", () => itemPiles()?.addSystemIntegration(pileSettings()));
  onModuleHook("babele.init", (babele) => {
    babele.setSystemTranslationsDir("lang/packs");
    babele.registerMapping(TRANSLATED_FIELDS);
  });
  onModuleHook("babele.ready", () => {
    allRulesets().forEach(forgetShippedSkills);
    redrawWindows((window) => window instanceof HolderSheet);
  });
}
