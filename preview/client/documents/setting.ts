import { game } from "../core/globals.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import type { Data } from "../utils/index.ts";
import { Document } from "./document.ts";
import { identityFields, nameField, reference } from "./fields.ts";

export class Setting extends Document {
  static override documentName = "Setting" as const;

  declare key: string;
  declare value: unknown;
  /** Set for a setting of the "user" scope. */
  declare user: string | null;

  static override defineSchema(): Schema {
    const value = new fields.JSONField({ required: true, nullable: true });
    return { ...identityFields(), key: nameField(), value, user: reference("User", { idOnly: true }) };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if ((this.user ?? game.userId) === game.userId) game.settings.announce(this.key, options, userId);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ((this.user ?? game.userId) === game.userId) game.settings.announce(this.key, options, userId);
  }
}
