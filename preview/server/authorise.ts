import { asData, asList, type Data } from "../shared/data.ts";
import { withoutPrefix } from "../shared/diff.ts";
import type { DocumentName } from "../shared/hierarchy.ts";
import { matchPath } from "../shared/manifest.ts";
import { declaredTypes, type Packages } from "../shared/packages.ts";
import { LEVELS, ownershipLevel, PERMISSIONS, ROLES } from "../shared/permissions.ts";
import type { Action, WorldData } from "../shared/protocol.ts";
import { actorOfToken, type Located } from "./locate.ts";

export class Refusal extends Error {}

export interface Attempt {
  world: WorldData;
  packages: Packages;
  user: Data;
  action: Action;
  /** The document as stored, or as it would be created, after its ancestors. */
  lineage: Located[];
  changes: Data;
}

/** The only fields that a player may update on these documents (typings: `BaseCombat`, `BaseCombatant`, `BaseUser`). */
const PLAYER_FIELDS: Partial<Record<DocumentName, string[]>> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["avatar", "character", "color", "flags", "hotbar"],
};

const CREATE_PERMISSIONS: Partial<Record<DocumentName, string>> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Macro: "MACRO_SCRIPT",
};

export const isGamemaster = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

function actorOfCombatant(world: WorldData, combatant: Data): Data | undefined {
  const tokens = world.documents.Scene.flatMap((scene) => asList(scene.tokens));
  const token = tokens.find(({ _id }) => _id === combatant.tokenId);
  return token ? actorOfToken(world, token) : world.documents.Actor.find(({ _id }) => _id === combatant.actorId);
}

function owns(world: WorldData, userId: string, lineage: Located[]): boolean {
  const last = lineage.at(-1);
  if (!last) return false;
  const { name, data } = last;
  const ownsActor = (actor?: Data) => actor !== undefined && ownershipLevel(actor, userId) === LEVELS.OWNER;
  if (name === "User") return data._id === userId;
  if (name === "Setting") return data.user === userId;
  if (name === "Token") return ownsActor(actorOfToken(world, data));
  if (name === "Combatant") return ownsActor(actorOfCombatant(world, data));
  if (data.author === userId) return true;
  const level = name === "Item" && lineage.length > 1 ? LEVELS.INHERIT : ownershipLevel(data, userId);
  return level === LEVELS.INHERIT ? owns(world, userId, lineage.slice(0, -1)) : level === LEVELS.OWNER;
}

function playerMay({ world, user, action, lineage, changes }: Attempt, name: DocumentName): boolean {
  const owner = (chain: Located[]) => owns(world, String(user._id), chain);
  if (action === "update") {
    const fields = Object.keys(changes).map(withoutPrefix);
    const allowed = (field: string) => PLAYER_FIELDS[name]?.includes(field) ?? !["ownership", "author"].includes(field);
    return fields.every((field) => field === "_id" || allowed(field)) && (name === "Combat" || owner(lineage));
  }
  if (["Token", "User"].includes(name) || (name === "Actor" && action === "delete")) return false;
  if (action === "delete" || ["ChatMessage", "Combatant", "MeasuredTemplate", "Setting"].includes(name))
    return owner(lineage);
  if (lineage.length > 1) return owner(lineage.slice(0, -1));
  return Number(user.role) >= (PERMISSIONS[CREATE_PERMISSIONS[name] ?? ""] ?? ROLES.ASSISTANT);
}

/** On V14, merely declaring such a field keeps players from creating the subtype (foundryvtt/foundryvtt#14252). */
function touchedGmField({ packages, changes, action }: Attempt, { name, data }: Located): string | undefined {
  const reserved = declaredTypes(packages, name)[String(data.type)]?.gmOnlyFields ?? [];
  const replacesAll = action === "create" || "==system" in changes;
  return reserved.find((path) => replacesAll || matchPath(asData(changes.system), path).length > 0);
}

/** Throws unless the user may make this change. */
export function authorise(attempt: Attempt): void {
  const { user, action, lineage } = attempt;
  const target = lineage.at(-1);
  if (!target || isGamemaster(user)) return;
  const refusal = `User ${String(user.name)} lacks permission to ${action} ${target.name} [${String(target.data._id)}]`;
  if (!playerMay(attempt, target.name)) throw new Refusal(`${refusal}.`);
  const field = action === "delete" ? undefined : touchedGmField(attempt, target);
  if (field) throw new Refusal(`${refusal}: only a GM may write system.${field}.`);
}
