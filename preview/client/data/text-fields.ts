import { isValidId } from "../../shared/data.ts";
import { type DocumentName, isDocumentName } from "../../shared/hierarchy.ts";
import { early } from "../core/globals.ts";
import type { Data } from "../utils/index.ts";
import type { DataModel } from "./model.ts";
import { StringField } from "./scalar-fields.ts";

const OPTIONAL_TEXT = { nullable: true, blank: false, initial: null };

const EXTENSIONS: Record<string, string[]> = {
  IMAGE: ["apng", "avif", "bmp", "gif", "jpeg", "jpg", "png", "svg", "tiff", "webp"],
  VIDEO: ["m4v", "mp4", "ogv", "webm"],
  AUDIO: ["aac", "flac", "m4a", "mid", "mp3", "ogg", "opus", "wav", "webm"],
};

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class ColorField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL_TEXT };
  }

  protected override validateText(text: string): void {
    if (!/^#[0-9a-f]{6}$/i.test(text)) throw new Error("must be a hexadecimal colour");
  }
}

export class FilePathField extends StringField {
  declare categories: string[];
  declare base64: boolean;

  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL_TEXT, categories: [], base64: false };
  }

  constructor(options: Data = {}, context = {}) {
    super(options, context);
    if (this.categories.length === 0) throw new Error("A FilePathField needs at least one of the file categories.");
  }

  protected override validateText(text: string): void {
    if (this.base64 && text.startsWith("data:")) return;
    const extension = /\.(\w+)(\?.*)?$/.exec(text)?.[1]?.toLowerCase() ?? "";
    if (!this.categories.some((category) => EXTENSIONS[category]?.includes(extension))) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class JSONField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, blank: false, trim: false };
  }

  protected override _cast(value: unknown): unknown {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override validateText(text: string): void {
    JSON.parse(text);
  }

  override initialize(value: unknown): unknown {
    return typeof value === "string" ? JSON.parse(value) : value;
  }

  override toObject(value: unknown): unknown {
    return JSON.stringify(value);
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL_TEXT, required: true };
  }

  protected override _cast(value: unknown): unknown {
    return String(typeof value === "object" ? Reflect.get(Object(value), "_id") : value);
  }

  protected override validateText(text: string): void {
    if (!isValidId(text)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

/** Stores an id and reads as the world document that has it. */
export class ForeignDocumentField extends DocumentIdField {
  declare idOnly: boolean;
  readonly model: { documentName: DocumentName };

  static override get _defaults(): Data {
    return { ...super._defaults, idOnly: false };
  }

  constructor(model: { documentName: DocumentName }, options: Data = {}, context = {}) {
    super(options, context);
    this.model = model;
    this.isReference = !this.idOnly;
  }

  override initialize(value: unknown, owner: DataModel): unknown {
    if (this.idOnly || typeof value !== "string") return value;
    const { documentName } = this.model;
    const pack = documentName === "Folder" ? early.game.packs?.get(Reflect.get(owner, "pack") as string) : undefined;
    return () => (pack?.folders ?? early.game.collections?.get(documentName))?.get(value) ?? null;
  }

  override toObject(value: unknown): unknown {
    return value === null || value === undefined ? value : this._cast(value);
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, ...OPTIONAL_TEXT, required: true, type: undefined, embedded: undefined };
  }

  protected override validateText(text: string): void {
    const parts = text.split(".").slice(text.startsWith("Compendium.") ? 3 : 0);
    const [type = "", id] = parts.slice(-2);
    if (parts.length % 2 !== 0 || !isDocumentName(type) || !isValidId(id)) throw new Error("must be a valid UUID");
    if (this.type && type !== this.type) throw new Error(`must be the UUID of a ${this.type}`);
    if (this.embedded !== undefined && this.embedded !== parts.length > 2) {
      throw new Error(`must ${this.embedded ? "" : "not "}be the UUID of an embedded document`);
    }
  }
}
