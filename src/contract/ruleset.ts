import type { CardButton, OwedStep } from "../cards/card.ts";
import type { CheckCard } from "../checks/check-card.ts";
import type { ListColumns } from "../engine/core/columns.ts";
import type { Toughness } from "../engine/core/creation.ts";
import type { RuleError, Warning } from "../engine/core/problems.ts";
import type { Activity } from "../ledger/wording.ts";
import type { SheetClass } from "../platform/applications.ts";
import type { ModelTypes } from "../platform/data-model.ts";
import type { Data, ItemData } from "../platform/documents.ts";
import type { Status } from "../platform/effects.ts";
import type { Setting } from "../platform/settings.ts";
import type { Harm, HarmRow } from "./attack.ts";
import type { CheckRules, Tone } from "./check.ts";

/** The quick NPC form's answers. The skills and the weapon are copies of list entries, for the ruleset to fill in. */
export interface QuickNpc {
  toughness: Toughness;
  skills: ItemData[];
  weapon: ItemData | null;
  /** The whole campaign list, for skills that the form did not name but the NPC needs. */
  listedSkills: ItemData[];
}

export interface CampaignLists {
  skills: ItemData[];
  weapons: ItemData[];
  armour: ItemData[];
}

export interface NpcData {
  name: string;
  system: Data;
  items: ItemData[];
}

/** One line of text, read as an NPC or refused. */
export type NpcLine = { number: number } & (
  { npc: NpcData; readAs: string; warnings: Warning[] } | { error: RuleError }
);

/** A ruleset's additions to the check card. */
export interface CardParts {
  /** Takes the place of the grade, as when a spell fails whatever its attack rolled. */
  verdict?(card: CheckCard): { label: string; tone: Tone } | undefined;
  /** Harm beside that of an attack on its targets, such as what a spell costs its caster. */
  harmRows?(card: CheckCard): HarmRow[];
  /** Steps of its own that a regrade has put out of date, as they should now be. */
  correctedSteps?(card: CheckCard): OwedStep[];
  buttons?(card: CheckCard): CardButton[];
  /** Translated lines under the dice. */
  notes?(card: CheckCard): string[];
}

/** All that shared code knows of a ruleset. Its words are under `SKILLWRIGHT.<id>`. */
export interface Ruleset {
  id: string;
  /** Types are `<id>Character` and `<id>Npc`; `<id>Skill`, `<id>Weapon`, `<id>Armour` and any others. */
  actors: { models: ModelTypes; sheet: SheetClass };
  items: { models: ModelTypes; sheet?: SheetClass };
  rules: CheckRules;
  /** Keys that can be rolled without being skills: abilities, saves and `initiative`. */
  reservedKeys: readonly string[];
  /** The skills whose passive values the party screen shows. */
  passiveKeys: readonly string[];
  /** False where holding a skill means something, so that a new character starts with none. */
  charactersHoldAllSkills: boolean;
  settings: readonly Setting<unknown>[];
  statuses?: readonly Status[];
  /** The ids of those that keep an actor from acting. */
  fellingStatuses?: readonly string[];
  activities: readonly Activity[];
  card?: CardParts;
  /** Harm that comes with no attack, for a ruleset that has more than hit points. `kind` is a word such as "fire". */
  plainHarm?(harm: Harm, kind: string): Harm;
  listColumns: ListColumns;
  quickNpc(answers: QuickNpc): Omit<NpcData, "name">;
  /** For a ruleset that writes an NPC in one line. An example stands under `<id>.npcLineHint`. */
  readNpcLines?: (text: string, lists: CampaignLists) => NpcLine[];
  /** Editors for settings that are more than one value. Their words are under `<id>.Editor.<key>`. */
  editors?: readonly { key: string; icon: string; open(): unknown }[];
}

const registry = new Map<string, Ruleset>();
const owners = new Map<string, Ruleset>();

export function registerRuleset(ruleset: Ruleset): void {
  registry.set(ruleset.id, ruleset);
  for (const type of Object.keys({ ...ruleset.actors.models, ...ruleset.items.models })) owners.set(type, ruleset);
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

/** Undefined for `gear`, which every ruleset shares, and for the types of modules. */
export function rulesetOfType(type: string): Ruleset | undefined {
  return owners.get(type);
}

/** `skillTwenty` and `weapons` give `skill-twenty-weapons`. */
export function packName({ id }: Ruleset, kind: string): string {
  return `${id.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}-${kind}`;
}
