import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { deprecated, report } from "../core/failures.ts";
import { canvas, early, game } from "../core/globals.ts";
import { layers } from "../core/layers.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import type { Roll } from "../dice/roll.ts";
import { asData, type Data } from "../utils/index.ts";
import { Document } from "./document.ts";
import { authorField, identityFields, reference, statsField, subtypeFields } from "./fields.ts";
import type { Actor, Scene, TokenDocument, User } from "./index.ts";
import { applyVisibility, requestedMode, requireGeneration } from "./message-modes.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: Token | TokenDocument | null;
  alias?: string;
}

function assertEvaluated(json: string): void {
  if (!asData(JSON.parse(json)).evaluated) throw new Error("a roll in a chat message must be evaluated");
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;

  declare type: string;
  declare author: User | null;
  declare style: number;
  declare timestamp: number;
  declare content: string;
  declare flavor: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const id = (name: "Scene" | "Actor" | "Token" | "User") => reference(name, { idOnly: true });
    const speaker = { scene: id("Scene"), actor: id("Actor"), token: id("Token"), alias: new fields.StringField() };
    return {
      ...identityFields(),
      ...subtypeFields("ChatMessage", "base"),
      style: new fields.NumberField({ required: true, choices: Object.values(CONST.CHAT_MESSAGE_STYLES), initial: 0 }),
      author: authorField(),
      timestamp: new fields.NumberField({ required: true, nullable: false, initial: Date.now }),
      title: new fields.StringField(),
      flavor: new fields.HTMLField(),
      content: new fields.HTMLField(),
      speaker: new fields.SchemaField(speaker),
      whisper: new fields.ArrayField(id("User")),
      blind: new fields.BooleanField(),
      rolls: new fields.ArrayField(new fields.JSONField({ validate: assertEvaluated })),
      sound: new fields.FilePathField({ categories: ["AUDIO"] }),
      emote: new fields.BooleanField(),
      _stats: statsField(),
    };
  }

  static applyRollMode(data: Data, mode?: string): Data {
    requireGeneration(false, "ChatMessage.applyRollMode", "ChatMessage.applyMode");
    return applyVisibility(data, mode);
  }

  static applyMode(data: Data, mode?: string): Data {
    requireGeneration(true, "ChatMessage.applyMode");
    return applyVisibility(data, mode);
  }

  static getSpeaker({ scene = canvas.scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const own = actor ? (actor.token ?? actor.getActiveTokens(true)[0]) : early.canvas.tokens?.controlled[0];
    const chosen = token ?? own;
    const placed = chosen && "document" in chosen ? chosen.document : chosen;
    const speaking = placed?.actor ?? actor ?? game.user.character;
    return {
      scene: (placed?.parent ?? scene)?.id ?? null,
      actor: speaking?.id ?? null,
      token: placed?.id ?? null,
      alias: alias ?? (placed ?? speaking ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Partial<Speaker> = {}): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      ["gm", "dm"].includes(wanted) ? user.isGM : user.name.toLowerCase() === wanted,
    );
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whispered roll still shows for everyone, as a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  /** A roll whose class is not registered is dropped, and here reported too. */
  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return CONFIG.Dice.rolls[0]?.fromJSON(json) ?? [];
      } catch (error) {
        report("error", error);
        return [];
      }
    });
  }

  applyRollMode(mode?: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  getRollData(): Data {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return layers.renderMessage(this, options);
  }

  getHTML(): never {
    return deprecated("ChatMessage#getHTML", "renderHTML");
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = requestedMode(options);
    if (mode) this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    void early.ui.chat?.postOne(this);
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    void early.ui.chat?.updateMessage(this);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    void early.ui.chat?.deleteMessage(this.id);
  }
}
