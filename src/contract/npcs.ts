import type { Toughness } from "../engine/core/creation.ts";
import type { RuleError, Warning } from "../engine/core/problems.ts";
import type { Data, ItemData } from "../platform/documents.ts";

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
  img?: string;
  effects?: Data[];
  flags?: object;
  prototypeToken?: object;
  system: Data;
  items: ItemData[];
}

/** One line of text, read as an NPC or refused. */
export type NpcLine = { number: number } & (
  { npc: NpcData; readAs: string; warnings: Warning[] } | { error: RuleError }
);
