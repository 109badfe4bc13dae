import type { EmbeddedCollection } from "../collections/embedded.ts";
import { canvas, game } from "../core/globals.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { Document } from "./document.ts";
import { directoryFields, EmbeddedCollectionField, identityFields } from "./fields.ts";
import type { TokenDocument } from "./index.ts";

/** A client views the active scene until it chooses another. It has tokens and no map. */
export class Scene extends Document {
  static override documentName = "Scene" as const;

  declare active: boolean;
  declare tokens: EmbeddedCollection<TokenDocument>;

  static override defineSchema(): Schema {
    const tokens = new EmbeddedCollectionField("Token");
    return { ...identityFields(), ...directoryFields(), active: new fields.BooleanField(), tokens };
  }

  get isView(): boolean {
    return this === game.scenes.viewed;
  }

  /** Shows it on this client alone (typings: `Scene#view`). */
  async view(): Promise<this> {
    game.scenes.chosenId = this.id;
    canvas.tokens.prune();
    return this;
  }

  async activate(): Promise<this> {
    await Scene.updateDocuments(game.scenes.map(({ id }) => ({ _id: id, active: id === this.id })));
    return this;
  }
}
