import type { EmbeddedCollection } from "../collections/embedded.ts";
import type { Schema } from "../data/container-fields.ts";
import type { Data } from "../utils/index.ts";
import { Document } from "./document.ts";
import { directoryFields, EmbeddedCollectionField, identityFields, imageField, subtypeFields } from "./fields.ts";
import type { ActiveEffect, Actor, Folder, User } from "./index.ts";

export class Item extends Document {
  static override documentName = "Item" as const;
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  declare type: string;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...directoryFields(),
      ...subtypeFields("Item"),
      img: imageField((source: Data) => this.getDefaultArtwork(source).img),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  override getUserLevel(user?: User): number {
    return this.parent?.getUserLevel(user) ?? super.getUserLevel(user);
  }

  getRollData(): Data {
    return this.system as Data;
  }
}
