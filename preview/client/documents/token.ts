import { applyDelta } from "../../shared/delta.ts";
import type { DocumentName } from "../../shared/hierarchy.ts";
import { LEVELS } from "../../shared/permissions.ts";
import { type Footprint, occupiedOffsets, type Offset, pixelSize, type Point } from "../canvas/grid.ts";
import type { Token } from "../canvas/token.ts";
import type { Holder } from "../collections/document-collection.ts";
import { CONFIG } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { canvas, early, game } from "../core/globals.ts";
import { isV14 } from "../core/release.ts";
import type { Schema } from "../data/container-fields.ts";
import { DataModel, fields } from "../data/index.ts";
import { asData, type Data, deepClone, equals, getProperty } from "../utils/index.ts";
import { Document } from "./document.ts";
import { identityFields, imageField, numberField, reference, wholeNumber } from "./fields.ts";
import type { Actor, Combatant, Scene, User } from "./index.ts";
import { tokenFields } from "./prototype-token.ts";
import { DEFAULT_LEVEL } from "./scene-parts.ts";

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

const syntheticActors = new WeakMap<TokenDocument, Actor>();

/** What an unlinked token stores on top of its base actor. */
export class ActorDelta extends Document {
  static override documentName = "ActorDelta" as const;

  static override defineSchema(): Schema {
    const text = () => new fields.StringField({ required: true, nullable: true, blank: false });
    const list = () => new fields.ArrayField(new fields.ObjectField());
    const own = { name: text(), type: text(), img: imageField(), system: new fields.ObjectField() };
    return {
      ...identityFields(),
      ...own,
      items: list(),
      effects: list(),
      ownership: new fields.ObjectField({ nullable: true }),
    };
  }

  get syntheticActor(): Actor | null {
    return (this.parent as TokenDocument).actor;
  }
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare delta: ActorDelta;
  declare hidden: boolean;
  declare disposition: number;
  declare displayBars: number;
  declare texture: { src: string };
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare level?: string;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...tokenFields(),
      actorId: reference("Actor", { idOnly: true }),
      delta: new fields.EmbeddedDataField(ActorDelta),
      x: wholeNumber(0),
      y: wholeNumber(0),
      elevation: numberField(0),
      ...(isV14() && { level: new fields.StringField({ required: true, blank: false, initial: DEFAULT_LEVEL }) }),
      sort: new fields.IntegerSortField(),
      hidden: new fields.BooleanField(),
    };
  }

  /** Adds tokens to the viewed combat, which a GM starts if there is none. */
  static async createCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<Document[]> {
    const encounter = combat ?? (await CONFIG.Combat.documentClass.create({ scene: canvas.scene?.id, active: true }));
    const absent = tokens.filter((token) => encounter?.getCombatantsByToken(token).length === 0);
    const data = absent.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return encounter?.createEmbeddedDocuments("Combatant", data) ?? [];
  }

  static async deleteCombatants(tokens: TokenDocument[], { combat = game.combat } = {}): Promise<Document[]> {
    const ids = tokens.flatMap((token) => combat?.getCombatantsByToken(token) ?? []).map(({ id }) => id);
    return combat?.deleteEmbeddedDocuments("Combatant", ids) ?? [];
  }

  static override async _onDeleteOperation(tokens: TokenDocument[], _operation: Data, user: User): Promise<void> {
    if (!user.isSelf) return;
    for (const combat of game.combats) await this.deleteCombatants(tokens, { combat });
  }

  get baseActor(): Actor | undefined {
    return early.game.actors?.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  /** For an unlinked token this is a synthetic actor, which shares the base actor's id. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!syntheticActors.has(this)) {
      const actor = new CONFIG.Actor.documentClass(syntheticSource(this, base), {
        parent: this,
        checked: true,
        deferPreparation: true,
      });
      syntheticActors.set(this, actor);
      actor._safePrepareData();
    }
    return syntheticActors.get(this) ?? null;
  }

  get object(): Token | null {
    return (this.parent?.isView ? early.canvas.tokens?.get(this.id) : null) ?? null;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  getSize(): { width: number; height: number } {
    return this.parent ? pixelSize(this.parent.grid, this) : { width: this.width * 100, height: this.height * 100 };
  }

  getCenterPoint({ x, y }: Point = this): Point & { elevation: number } {
    const { width, height } = this.getSize();
    return { x: x + width / 2, y: y + height / 2, elevation: this.elevation };
  }

  /** Empty on a gridless scene (typings). */
  getOccupiedGridSpaceOffsets(data: Partial<Footprint> = {}): Offset[] {
    const { x = this.x, y = this.y, width = this.width, height = this.height } = data;
    return this.parent ? occupiedOffsets(this.parent.grid, { x, y, width, height }) : [];
  }

  get combatant(): Combatant | null {
    return game.combat?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override holderOf(name: DocumentName): Holder | undefined {
    const actor = name === "Actor" && !this.actorLink ? this.actor : null;
    if (!actor) return undefined;
    return {
      sources: [actor._source],
      get: (id) => (id === actor.id ? actor : undefined),
      refresh: () => actor.reset(),
    };
  }

  /** Takes the delta that a write to the synthetic actor left on the server. */
  storeDelta(delta: Data): void {
    this.delta.adoptSource((this._source.delta = ActorDelta.cleanData(delta)));
  }

  /** Rebuilds the synthetic actor, if it has been used, after its base actor or the token changed. */
  refreshActor(): void {
    const [actor, base] = [syntheticActors.get(this), this.baseActor];
    if (!actor) return;
    if (base?.id !== actor.id || this.actorLink || !this.parent?.tokens.has(this.id)) {
      actor.closeApps();
      return void syntheticActors.delete(this);
    }
    const source = syntheticSource(this, base);
    if (!equals(source, actor._source)) actor.adoptSource(source).render(false, { renderContext: "updateActor" });
  }

  hasStatusEffect(status: string): boolean {
    return this.actor?.statuses.has(status) ?? false;
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    const Class = CONFIG.Token.documentClass;
    await (active ? Class.createCombatants([this]) : Class.deleteCombatants([this]));
    return this.inCombat;
  }

  /** A bar is editable only where its value is a stored number. */
  getBarAttribute(barName: string, { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? getProperty(this, `${barName}.attribute`);
    const system = this.actor?.system;
    if (typeof attribute !== "string" || !system) return null;
    const isStored = (path: string) =>
      !(system instanceof DataModel) || system.schema.getField(path) instanceof fields.NumberField;
    const held = getProperty(system, attribute);
    if (typeof held === "number") return { type: "value", attribute, value: held, editable: isStored(attribute) };
    const [value, max] = [getProperty(held, "value"), getProperty(held, "max")];
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max), editable: isStored(`${attribute}.value`) };
  }
}

function syntheticSource(token: TokenDocument, base: Actor): Data {
  const Class = CONFIG.Actor.documentClass;
  return Class.cleanData(Class.migrateInPlace(applyDelta(base._source, deepClone(asData(token._source.delta)))));
}
