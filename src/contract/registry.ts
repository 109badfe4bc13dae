import type { ActorKind, Ruleset } from "./ruleset.ts";

const registry = new Map<string, Ruleset>();
const owners = new Map<string, Ruleset>();

export function actorKinds({ actors }: Ruleset): ActorKind[] {
  return [actors.character, actors.npc, ...(actors.others ?? [])];
}

export function registerRuleset(ruleset: Ruleset): void {
  const types = [...actorKinds(ruleset), ...Object.values(ruleset.items)].map(({ type }) => type);
  const taken = registry.has(ruleset.id) ? ruleset.id : types.find((type) => owners.has(type));
  if (taken) throw new Error(`The ruleset "${ruleset.id}" cannot be registered: "${taken}" is taken.`);
  registry.set(ruleset.id, ruleset);
  for (const type of types) owners.set(type, ruleset);
}

export function allRulesets(): Ruleset[] {
  return [...registry.values()];
}

export function findRuleset(id: string): Ruleset | undefined {
  return registry.get(id);
}

export function rulesetById(id: string): Ruleset {
  const ruleset = registry.get(id);
  if (!ruleset) throw new Error(`There is no ruleset "${id}".`);
  return ruleset;
}

/** Undefined for `gear`, which every ruleset shares, and for the types of other modules. */
export function rulesetOfType(type: string): Ruleset | undefined {
  return owners.get(type);
}

export function isCharacter({ type }: { type: string }): boolean {
  return rulesetOfType(type)?.actors.character.type === type;
}
