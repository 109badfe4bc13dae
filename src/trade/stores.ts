import { holderModel, HolderModel } from "../items/holder.ts";
import { withFields } from "../platform/data-model.ts";
import { updateSource, type Data } from "../platform/documents.ts";
import { count, integer } from "../platform/fields.ts";

/** An actor that only holds goods and money. Every ruleset shares these. */
export abstract class StoreModel extends HolderModel {
  /** What a player may do with it while it is open. */
  protected abstract get openTo(): keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS;

  protected abstract get startsOpen(): boolean;

  get isOpen(): boolean {
    return this.parent.ownership.default !== CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  }

  ownershipWhen(isOpen: boolean): Data {
    return { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS[isOpen ? this.openTo : "NONE"] };
  }

  protected override async _preCreate(data: Data, options: object, user: User.Implementation) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const defaults = {
      ...this.ownershipWhen(this.startsOpen),
      "prototypeToken.actorLink": true,
      "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.NEUTRAL,
    };
    updateSource(
      this.parent,
      Object.fromEntries(Object.entries(defaults).filter(([path]) => !foundry.utils.hasProperty(data, path))),
    );
    return undefined;
  }
}

/** The party's common chest. The players own it, so it works with no GM online. */
export class StashModel extends StoreModel {
  static icon = "locked-chest";

  protected get openTo() {
    return "OWNER" as const;
  }

  protected get startsOpen() {
    return true;
  }
}

export class ShopModel extends withFields(StoreModel, () => ({
  /** Per cent, on top of an item's price. */
  markUp: integer(0, { min: -100, max: 9999 }),
  /** Per cent of an item's price. */
  buysAt: count(50, 100),
})) {
  static icon = "shop";

  protected get openTo() {
    return "OBSERVER" as const;
  }

  /** The players would otherwise see every shop that the GM prepares. */
  protected get startsOpen() {
    return false;
  }
}

/** The stashes and shops that this user may open. */
export function knownStores(): StoreModel[] {
  return game.actors
    .filter(({ visible }) => visible)
    .map(holderModel)
    .filter((model) => model instanceof StoreModel);
}
