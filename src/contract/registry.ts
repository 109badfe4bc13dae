import type { Data, ItemData } from "../platform/documents.ts";
import type { ActorKind, Kind, Ruleset } from "./ruleset.ts";

const registry = new Map<string, Ruleset>();
const owners = new Map<string, Ruleset>();

/** The games from the workshop, which come, change and go while the world is open. */
interface Games {
  current: readonly Ruleset[];
  findEdition(edition: string): Ruleset | undefined;
}

let games: Games = { current: [], findEdition: () => undefined };

export function actorKinds({ actors }: Ruleset): ActorKind[] {
  return [actors.character, actors.npc, ...(actors.others ?? [])];
}

export function typesOf(ruleset: Ruleset): string[] {
  return [...actorKinds(ruleset), ...Object.values(ruleset.items)].map(({ type }) => type);
}

/** Has it answer for its types without being on offer. */
export function registerTypesOf(ruleset: Ruleset): void {
  const taken = registry.has(ruleset.id) ? ruleset.id : typesOf(ruleset).find((type) => owners.has(type));
  if (taken) throw new Error(`The ruleset "${ruleset.id}" cannot be registered: "${taken}" is taken.`);
  for (const type of typesOf(ruleset)) owners.set(type, ruleset);
}

export function registerRuleset(ruleset: Ruleset): void {
  registerTypesOf(ruleset);
  registry.set(ruleset.id, ruleset);
}

export function registerGames(given: Games): void {
  games = given;
}

export function allRulesets(): Ruleset[] {
  return [...registry.values(), ...games.current];
}

/** Takes an id or an edition. */
export function findRuleset(id: string): Ruleset | undefined {
  return (
    registry.get(id) ?? games.current.find((each) => each.id === id || each.edition === id) ?? games.findEdition(id)
  );
}

export function rulesetById(id: string): Ruleset {
  const ruleset = findRuleset(id);
  if (!ruleset) throw new Error(`There is no ruleset "${id}".`);
  return ruleset;
}

/** What a card stores, so that it reads the same after the rules have changed. */
export function editionOf({ id, edition }: Ruleset): string {
  return edition ?? id;
}

/** True for the same ruleset, and for an earlier edition of the same game. */
export function isEditionOf({ id }: Ruleset, current: Ruleset): boolean {
  return id === current.id || id.startsWith(`${current.id}-`);
}

/** Undefined for `gear`, which every ruleset shares, and for the types of other modules. */
export function rulesetOfType(type: string): Ruleset | undefined {
  return owners.get(type);
}

interface Typed {
  type: string;
  system?: unknown;
}

function hasMarks({ system }: Typed, { system: marks = {} }: Kind): boolean {
  return Object.entries(marks).every(([field, value]) => (system as Data | undefined)?.[field] === value);
}

export function isOfKind(document: Typed, kind: Kind): boolean {
  return document.type === kind.type && hasMarks(document, kind);
}

/** The same as `rulesetOfType`, but for the types that games share, where the document says which it plays by. */
export function rulesetOf(document: Typed): Ruleset | undefined {
  const owner = owners.get(document.type);
  const isShared = !!owner && !registry.has(owner.id);
  return (isShared && games.current.find(({ actors }) => hasMarks(document, actors.character))) || owner;
}

/** The data of a new document of this kind. */
export function dataOfKind({ type, system: marks }: Kind, name: string, system: Data = {}): ItemData {
  return { name, type, system: { ...system, ...marks } };
}

export function isCharacter({ type }: { type: string }): boolean {
  return rulesetOfType(type)?.actors.character.type === type;
}
