import { CONFIG } from "../core/config.ts";
import { early, game } from "../core/globals.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { AsyncFunction } from "../utils/functions.ts";
import type { Data } from "../utils/index.ts";
import { Document } from "./document.ts";
import { authorField, directoryFields, identityFields, imageField } from "./fields.ts";
import type { User } from "./index.ts";

export class Macro extends Document {
  static override documentName = "Macro" as const;
  static override CORE_TYPES = ["script", "chat"];

  declare type: string;
  declare img: string;
  declare command: string;
  declare author: User | null;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...directoryFields(),
      type: new fields.StringField({ required: true, choices: this.CORE_TYPES, initial: "chat" }),
      author: authorField(),
      img: imageField("icons/svg/dice-target.svg"),
      scope: new fields.StringField({ required: true, choices: ["global", "actors", "actor"], initial: "global" }),
      command: new fields.StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED") && (this.type !== "script" || game.user.can("MACRO_SCRIPT"));
  }

  /** A script sees `speaker`, `actor`, `token`, `character`, `scope` and each key of the scope (typings: `Macro#execute`). */
  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You do not have permission to execute the macro "${this.name}".`);
    const Message = CONFIG.ChatMessage.documentClass;
    const speaker = Message.getSpeaker();
    if (this.type === "chat") return Message.create({ speaker, content: this.command });
    const token = early.canvas.tokens?.get(speaker.token);
    const names = {
      speaker,
      actor: Message.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(names), `{${this.command}\n}`).call(this, ...Object.values(names));
  }
}
