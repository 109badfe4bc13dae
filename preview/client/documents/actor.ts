import type { Token } from "../canvas/token.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { fail } from "../core/failures.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14 } from "../core/release.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { type Data, expandObject, getProperty, mergeObject } from "../utils/index.ts";
import { Document } from "./document.ts";
import { applyEffects } from "./effect-changes.ts";
import { directoryFields, EmbeddedCollectionField, identityFields, imageField, subtypeFields } from "./fields.ts";
import type { ActiveEffect, Folder, Item, TokenDocument, User } from "./index.ts";
import { PrototypeToken } from "./prototype-token.ts";

/** The effect phases that have run since each actor's base data was prepared. */
const completedPhases = new WeakMap<Actor, Set<string>>();

export class Actor extends Document {
  static override documentName = "Actor" as const;
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare type: string;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare ownership: Record<string, number>;
  declare prototypeToken: PrototypeToken;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare overrides: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...directoryFields(),
      ...subtypeFields("Actor"),
      img: imageField((source: Data) => this.getDefaultArtwork(source).img),
      prototypeToken: new fields.EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _configure(options = {}): void {
    super._configure(options);
    this.overrides = {};
    this.statuses = new Set();
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return (game.combat?.getCombatantsByActor(this).length ?? 0) > 0;
  }

  override getUserLevel(user: User = game.user): number {
    return this.isToken ? (this.ownership[user.id] ?? this.ownership.default ?? 0) : super.getUserLevel(user);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (!isV14() && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (isV14()) this.clearEffectState();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (isV14()) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }

  protected clearEffectState(): void {
    this.overrides = {};
    this.statuses.clear();
    completedPhases.set(this, new Set());
  }

  applyActiveEffects(phase?: string): void {
    if (!isV14()) this.clearEffectState();
    else if (!phase) fail("deprecated", "In V14, an override of applyActiveEffects must pass its phase to super.");
    const completed = completedPhases.get(this);
    if (!completed || completed.has(phase ?? "")) fail("error", "In V14, Actor#prepareBaseData must call super.");
    completed.add(phase ?? "");
    const effects = this.appliedEffects;
    for (const effect of effects) effect.statuses.forEach((status) => this.statuses.add(status));
    mergeObject(this.overrides, expandObject(applyEffects(this, effects, phase)));
  }

  getRollData(): Data {
    return this.system as Data;
  }

  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const viewed = this.getDependentTokens({ linked }).filter((token) => token.parent === game.scenes.viewed);
    return asDocuments ? viewed : viewed.flatMap((token) => token.object ?? []);
  }

  getTokenDocument(data: Data = {}, options = {}): Promise<TokenDocument> {
    const {
      appendNumber,
      prependAdjective: _adjective,
      randomImg: _random,
      ...source
    } = this.prototypeToken.toObject();
    source.name ||= this.name;
    if (appendNumber && !source.actorLink)
      source.name = `${String(source.name)} (${this.getDependentTokens().length + 1})`;
    return Promise.resolve(new CONFIG.Token.documentClass(mergeObject({ ...source, actorId: this.id }, data), options));
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const held = getProperty(this.system, attribute);
    const current = Number(isBar ? getProperty(held, "value") : held);
    const wanted = isDelta ? current + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), Number(getProperty(held, "max"))) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  async toggleStatusEffect(id: string, { active, overlay = false }: { active?: boolean; overlay?: boolean } = {}) {
    const status = CONFIG.statusEffects.find((candidate) => candidate.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}" provided to Actor#toggleStatusEffect.`);
    const existing = this.effects
      .filter((effect) =>
        status._id ? effect.id === status._id : effect.statuses.size === 1 && effect.statuses.has(id),
      )
      .map((effect) => effect.id);
    if (existing.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await getDocumentClass("ActiveEffect").fromStatusEffect(id);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return getDocumentClass("ActiveEffect").create(effect, { parent: this, keepId: true });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
  }
}
