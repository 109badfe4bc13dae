import { CONFIG } from "../core/config.ts";
import { deprecated, missingApi } from "../core/failures.ts";
import { i18n } from "../core/i18n.ts";
import { isV14 } from "../core/release.ts";
import { fromUuidSync } from "../core/uuid.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { type Data, deepClone, getProperty } from "../utils/index.ts";
import type { DocumentOptions } from "./base-document.ts";
import { Document } from "./document.ts";
import { applyOne, type PendingChange } from "./effect-changes.ts";
import { remainingOf, spanOf, startingNow } from "./effect-duration.ts";
import { convertFromV13, v13EffectFields, v14EffectFields } from "./effect-schema.ts";
import { identityFields, imageField, nameField, statsField, subtypeFields } from "./fields.ts";
import type { Actor, User } from "./index.ts";

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect" as const;

  declare img: string | null;
  declare changes: Data[];
  declare description: string;
  declare disabled: boolean;
  declare duration: Data;
  declare origin: string | null;
  declare statuses: Set<string>;
  declare transfer: boolean;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...subtypeFields("ActiveEffect", "base"),
      ...(isV14() ? v14EffectFields() : v13EffectFields()),
      name: nameField(),
      img: imageField(),
      description: new fields.HTMLField(),
      disabled: new fields.BooleanField(),
      tint: new fields.ColorField({ nullable: false, initial: "#ffffff" }),
      transfer: new fields.BooleanField({ initial: true }),
      statuses: new fields.SetField(nameField()),
      sort: new fields.IntegerSortField(),
      _stats: statsField(),
    };
  }

  static override migrateData(source: Data): Data {
    if (isV14()) convertFromV13(source);
    return source;
  }

  static fromStatusEffect(statusId: string, options: DocumentOptions = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`Invalid status ID "${statusId}" provided to fromStatusEffect.`));
    const { id, name, hud: _hud, order: _order, statuses: implied = [], ...data } = deepClone(status);
    const statuses = [...new Set([id, ...(implied as string[])])];
    if (statuses.length > 1 && !data._id)
      return Promise.reject(new Error(`The status "${id}" implies others, so it needs an _id.`));
    return Promise.resolve(new this({ ...data, name: i18n.localize(name), statuses }, options));
  }

  /** Typings: `ActiveEffect.getInitialDuration`, which V14 deprecates. */
  static getInitialDuration(): Data {
    if (isV14()) deprecated("ActiveEffect.getInitialDuration", "ActiveEffect.getEffectStart");
    return startingNow();
  }

  /** V14 typings: `ActiveEffect.getEffectStart`. */
  static get getEffectStart(): (() => unknown) | undefined {
    return isV14() ? () => startingNow().start : undefined;
  }

  /** V14 typings: `ActiveEffect.applyChange`, through which V14 applies each change. */
  static applyChange(actor: Actor, change: PendingChange): Data {
    if (!isV14()) missingApi("ActiveEffect.applyChange");
    return applyOne(actor, change);
  }

  /** Typings: `ActiveEffect#apply`, through which V13 applies each change. */
  apply(actor: Actor, change: PendingChange): Data {
    if (isV14()) deprecated("ActiveEffect#apply", "ActiveEffect.applyChange");
    return applyOne(actor, change);
  }

  /** Typings: `ActiveEffect#updateDuration`. Here the time left is worked out whenever it is read. */
  updateDuration(): Data {
    return this.duration;
  }

  /** V14 typings: `ActiveEffect#isExpiryTrackable`. Only these are marked as expired. */
  get isExpiryTrackable(): boolean | undefined {
    return isV14() ? this.active && this.isTemporary : undefined;
  }

  protected override _initialize(options?: DocumentOptions): void {
    // Typings: `ActiveEffect#changes`.
    const get = () => deprecated("ActiveEffect#changes", "system.changes");
    if (isV14()) Object.defineProperty(this, "changes", { get, configurable: true });
    super._initialize(options);
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Actor | null {
    if (this.parent?.documentName !== "Item") return this.parent as Actor | null;
    return this.transfer ? (this.parent.parent as Actor | null) : null;
  }

  get modifiesActor(): boolean {
    return this.active && this.target !== null;
  }

  get isTemporary(): boolean {
    return spanOf(this) !== undefined || (isV14() ? Boolean(this.duration.expiry) : this.statuses.size > 0);
  }

  get sourceName(): string {
    const source = this.origin ? fromUuidSync(this.origin, { strict: false }) : { name: i18n.localize("None") };
    return source?.name ?? i18n.localize("Unknown");
  }

  override prepareDerivedData(): void {
    const span = spanOf(this);
    const remaining = () => (span ? remainingOf(span) : isV14() ? Infinity : null);
    const label = () => (span ? `${Math.ceil(remainingOf(span))} ${span.units}` : i18n.localize("None"));
    Object.defineProperties(this.duration, {
      remaining: { get: remaining, configurable: true },
      label: { get: label, configurable: true },
    });
    if (!isV14()) this.duration.type = span?.units.replace("rounds", "turns") ?? "none";
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName !== "Actor") return;
    const hasStart = (isV14() ? this._source.start : this.duration.startTime) !== null;
    this.updateSource({ transfer: false, ...(!hasStart && startingNow()) });
  }
}
