import { SYSTEM_ID } from "./system.ts";
import { showWindow } from "./windows.ts";

/** Data for a create or an update. The typings reject dotted paths, which is how Foundry addresses one field. */
export type Data = Record<string, unknown>;

export interface ItemData extends Data {
  name: string;
  type: string;
  system?: Data;
}

interface Updatable {
  update(data: never, options: never): Promise<unknown>;
}

export async function update(document: Updatable, data: Data, options: Data = {}): Promise<void> {
  await document.update(data as never, options as never);
}

export function updateSource(document: { updateSource(data: never): unknown }, data: Data): void {
  document.updateSource(data as never);
}

/** The value as saved, before effects and derived data. */
export function storedValue(document: { _source: object }, path: string): unknown {
  return foundry.utils.getProperty(document._source, path);
}

export function sourceOf(item: Item.Implementation): ItemData {
  return item.toObject();
}

export interface ActorData extends Data {
  system: Data;
  items: (ItemData & { _id: string | null })[];
  prototypeToken: object;
}

export function actorSourceOf(actor: Actor.Implementation): ActorData {
  return actor.toObject();
}

/** An item's data, fit to be created on an actor. */
export function copyOf(item: Item.Implementation): ItemData {
  const data = item.pack
    ? (game.items.fromCompendium(item, { clearFolder: true }) as unknown as ItemData)
    : sourceOf(item);
  return { ...data, _id: foundry.utils.randomID(), folder: null };
}

export function withSystem(item: ItemData, system: Data): ItemData {
  return { ...item, system: { ...item.system, ...system } };
}

/** A copy with these values, by their dotted paths. */
export function withValues(data: ItemData, values: Data): ItemData {
  const copy = structuredClone(data);
  for (const [path, value] of Object.entries(values)) foundry.utils.setProperty(copy, path, value);
  return copy;
}

/** An actor that is saved nowhere. */
export function draftActor(data: Data): Actor.Implementation {
  return new CONFIG.Actor.documentClass(structuredClone(data) as never);
}

/** An item that is saved nowhere. */
export function draftItem(data: ItemData): Item.Implementation {
  return new CONFIG.Item.documentClass(structuredClone(data) as never);
}

export async function createActors(data: Data[]): Promise<Actor.Implementation[]> {
  return await CONFIG.Actor.documentClass.createDocuments(data as never[]);
}

export async function createItems(
  actor: Actor.Implementation,
  data: ItemData[],
  options: { keepId?: boolean } = {},
): Promise<Item.Implementation[]> {
  return await actor.createEmbeddedDocuments("Item", data as never[], options);
}

export async function updateWorldItems(updates: Data[]): Promise<void> {
  if (updates.length) await CONFIG.Item.documentClass.updateDocuments(updates);
}

export async function updateItems(actor: Actor.Implementation, updates: Data[]): Promise<void> {
  if (updates.length) await actor.updateEmbeddedDocuments("Item", updates as never[]);
}

export async function updateCombatants(combat: Combat.Implementation, updates: Data[]): Promise<void> {
  await combat.updateEmbeddedDocuments("Combatant", updates as never[]);
}

// `instanceof` alone narrows to a document whose subtype is `any`.
export const isActor = (value: unknown): value is Actor.Implementation => value instanceof Actor;
export const isCombatant = (value: unknown): value is Combatant.Implementation => value instanceof Combatant;
export const isMessage = (value: unknown): value is ChatMessage.Implementation => value instanceof ChatMessage;

/** Our own flags on a document. Anyone can write flags, so their values must be checked. */
export function flagsOf(document: { flags: object }): Data {
  return (document.flags as Record<string, Data | undefined>)[SYSTEM_ID] ?? {};
}

/** Any world or loaded document by its uuid, or null once it or anything above it has been deleted. */
export function findDocument(uuid: string | null | undefined): unknown {
  if (!uuid) return null;
  return (fromUuidSync as (uuid: string, options: object) => unknown)(uuid, { strict: false }) ?? null;
}

/** Takes an actor's or a token's uuid. An unlinked token's actor shares its base's id, so ids cannot tell them apart. */
export function findActor(uuid: string | null | undefined): Actor.Implementation | null {
  const found = findDocument(uuid);
  if (found instanceof TokenDocument) return found.actor;
  return isActor(found) ? found : null;
}

/** An actor, a token, a token's document, or the uuid of one. A macro's `token` is missing when none is selected. */
export type Someone = string | { uuid?: string; document?: { uuid: string } } | null | undefined;

export function uuidOf(someone: Someone): string {
  const uuid: unknown = typeof someone === "string" ? someone : (someone?.document ?? someone)?.uuid;
  return typeof uuid === "string" ? uuid : "";
}

/** Takes one, or any collection, such as the set `game.user.targets`. */
export function uuidsOf(given: Someone | Iterable<Someone>): string[] {
  return (given && typeof given === "object" && Symbol.iterator in given ? [...given] : [given]).map(uuidOf);
}

export async function packItems(pack = ""): Promise<Item.Implementation[]> {
  const documents: unknown[] = (await game.packs.get(pack)?.getDocuments()) ?? [];
  return documents.filter((document): document is Item.Implementation => document instanceof Item);
}

/** The world's actors, and then those of unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const unlinked = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors.contents, ...unlinked.flatMap((token) => token.actor ?? [])];
}

export async function droppedItem(event: DragEvent): Promise<Item.Implementation | null> {
  const uuid = droppedUuid(event);
  return uuid ? findItem(uuid) : null;
}

/** Loads it, if it is in a pack. */
export async function findItem(uuid: string): Promise<Item.Implementation | null> {
  const found: unknown = await fromUuid(uuid);
  return found instanceof Item ? (found as Item.Implementation) : null;
}

export function canBrowse(pack = ""): boolean {
  return game.packs.get(pack)?.visible ?? false;
}

export function openPack(pack = ""): void {
  game.packs.get(pack)?.render(true);
}

export function openSheet(document: { sheet: unknown }): void {
  const { sheet } = document;
  if (sheet instanceof foundry.applications.api.ApplicationV2) void showWindow(sheet);
}

export function requireId(document: { id: string | null }): string {
  if (!document.id) throw new Error("The document has not been saved, so it has no id.");
  return document.id;
}

type Configurable = "Actor" | "Item" | "ActiveEffect" | "ChatMessage" | "Combat" | "Combatant" | "Token";

/** Declaring our classes to the typings makes them circular, and nothing below `documents/` needs to know them. */
export function registerDocumentClasses(classes: Record<Configurable, object>): void {
  for (const [name, documentClass] of Object.entries(classes))
    Object.assign(CONFIG[name as Configurable], { documentClass });
}

/** The third argument of `createDialog` with its choice of types narrowed, unless the caller has chosen. */
export function withTypeChoices<Options extends object>(options: Options | undefined, types: string[]): Options {
  return { types, ...options } as Options;
}

/** The actor that a document is, or belongs to. */
export function actorBehind(document: object): Actor.Implementation | undefined {
  if (isActor(document)) return document;
  return "parent" in document && document.parent instanceof Object ? actorBehind(document.parent) : undefined;
}

/** The same as `findActor`, but loads one that is in a pack. */
export async function loadActor(uuid: string): Promise<Actor.Implementation | null> {
  const found: unknown = uuid.startsWith("Compendium.") ? await fromUuid(uuid) : findActor(uuid);
  return isActor(found) ? found : null;
}

export function droppedUuid(event: DragEvent): string {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: unknown };
  return typeof uuid === "string" ? uuid : "";
}
