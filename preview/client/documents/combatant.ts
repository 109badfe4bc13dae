import { LEVELS } from "../../shared/permissions.ts";
import { CONFIG } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { early, game } from "../core/globals.ts";
import { i18n } from "../core/i18n.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import type { Roll } from "../dice/roll.ts";
import { Document } from "./document.ts";
import { identityFields, imageField, reference, statsField, subtypeFields } from "./fields.ts";
import type { Actor, Combat, TokenDocument, User } from "./index.ts";

export class Combatant extends Document {
  static override documentName = "Combatant" as const;

  declare readonly parent: Combat | null;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      ...subtypeFields("Combatant", "base"),
      actorId: reference("Actor", { idOnly: true }),
      tokenId: reference("Token", { idOnly: true }),
      sceneId: reference("Scene", { idOnly: true }),
      name: new fields.StringField(),
      img: imageField(),
      initiative: new fields.NumberField({ required: true }),
      hidden: new fields.BooleanField(),
      defeated: new fields.BooleanField(),
      _stats: statsField(),
    };
  }

  get combat(): Combat | null {
    return this.parent;
  }

  get token(): TokenDocument | null {
    const scene = early.game.scenes?.get(this.sceneId) ?? this.parent?.scene;
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (early.game.actors?.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.players.filter((user) => this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.actor || !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override getUserLevel(user?: User): number {
    return this.actor?.getUserLevel(user) ?? LEVELS.NONE;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || i18n.localize("COMBAT.UnknownCombatant");
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? CONST.DEFAULT_TOKEN;
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    const [DefaultRoll] = CONFIG.Dice.rolls;
    if (!DefaultRoll) throw new Error("CONFIG.Dice.rolls is empty.");
    return DefaultRoll.create(formula ?? this._getInitiativeFormula(), {
      ...this.actor?.getRollData(),
    });
  }

  async rollInitiative(formula?: string): Promise<this | undefined> {
    const roll = await this.getInitiativeRoll(formula).evaluate();
    return this.update({ initiative: roll.total });
  }
}
