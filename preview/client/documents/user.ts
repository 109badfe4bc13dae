import { LEVELS, PERMISSIONS, ROLES } from "../../shared/permissions.ts";
import type { Token } from "../canvas/token.ts";
import { CONFIG } from "../core/config.ts";
import { request } from "../core/connection.ts";
import { game } from "../core/globals.ts";
import type { Schema } from "../data/container-fields.ts";
import { fields } from "../data/index.ts";
import { getProperty } from "../utils/index.ts";
import { Document } from "./document.ts";
import { identityFields, imageField, nameField, reference, wholeNumber } from "./fields.ts";
import type { Actor, Macro } from "./index.ts";

const SLOTS_PER_PAGE = 10;

class UserTargets extends Set<Token> {
  get ids(): string[] {
    return [...this].map(({ id }) => id);
  }
}

export class User extends Document {
  static override documentName = "User" as const;

  declare role: number;
  declare color: string;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;
  active = false;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...identityFields(),
      name: nameField(),
      role: wholeNumber(ROLES.PLAYER),
      avatar: imageField(),
      character: reference("Actor"),
      color: new fields.ColorField(),
      hotbar: new fields.ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  get viewedScene(): string | null {
    return game.scenes.viewed?.id ?? null;
  }

  override getUserLevel(user: User = game.user): number {
    return user === this ? LEVELS.OWNER : LEVELS.NONE;
  }

  hasRole(role: string | number, { exact = false } = {}): boolean {
    const needed = Number(getProperty(ROLES, String(role)) ?? role);
    return exact ? this.role === needed : this.role >= needed;
  }

  hasPermission(permission: string): boolean {
    const roles = getProperty(game.settings.get("core", "permissions"), permission);
    if (Array.isArray(roles)) return roles.includes(this.role);
    return this.role >= (PERMISSIONS[permission] ?? ROLES.GAMEMASTER);
  }

  can(action: string): boolean {
    return action in PERMISSIONS ? this.hasPermission(action) : this.hasRole(action);
  }

  isDesignated(condition: (user: User) => boolean): boolean {
    return this === game.users.getDesignatedUser(condition);
  }

  getHotbarMacros(page = 1): { slot: number; macro: Macro | null }[] {
    const slots = Array.from({ length: SLOTS_PER_PAGE }, (_, index) => (page - 1) * SLOTS_PER_PAGE + index + 1);
    return slots.map((slot) => ({ slot, macro: game.macros.get(this.hotbar[slot]) ?? null }));
  }

  async assignHotbarMacro(macro: Macro | null, slot?: number | string, { fromSlot }: { fromSlot?: number } = {}) {
    const place = Number(slot ?? this.getHotbarMacros().find((entry) => !entry.macro)?.slot);
    if (!(place >= 1 && place <= 5 * SLOTS_PER_PAGE)) throw new Error("That is not a slot of the hotbar.");
    const moved = { ...this.hotbar, ...(fromSlot && { [fromSlot]: this.hotbar[place] }), [place]: macro?.id };
    return this.update({ hotbar: moved }, { recursive: false });
  }

  /** The sender needs the Query Users permission (foundryvtt#11235). */
  async query(name: string, data: unknown, { timeout }: { timeout?: number } = {}): Promise<unknown> {
    if (!(name in CONFIG.queries)) throw new Error(`The query "${name}" is not registered.`);
    if (!name.includes(".")) throw new Error(`The query "${name}" needs its package's id as a prefix.`);
    if (!game.user.hasPermission("QUERY_USER")) throw new Error("You do not have permission to query users.");
    return request("query", { userId: this.id, name, data, timeout });
  }
}
