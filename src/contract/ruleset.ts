import type { ListColumns } from "../engine/core/columns.ts";
import type { Additions } from "../engine/custom/schema.ts";
import type { SheetClass } from "../platform/applications.ts";
import type { ModelClass } from "../platform/data-model.ts";
import type { Data } from "../platform/documents.ts";
import type { Status } from "../platform/effects.ts";
import type { Setting } from "../platform/settings.ts";
import type { Activity } from "./activity.ts";
import type { CardParts } from "./card-parts.ts";
import type { CheckRules } from "./check-rules.ts";
import type { CheckOptions, CheckPlan } from "./check.ts";
import type { CampaignLists, NpcData, NpcLine, QuickNpc } from "./npcs.ts";
import type { RulesetTypes } from "./types.ts";

/** An item that a ruleset offers without a pack. Its key follows from its name unless it gives one. */
export interface ItemEntry {
  name: string;
  img?: string;
  system?: Data;
}

/** A type of document. Where several rulesets share it, `system` holds what marks a document as this one's. */
export interface Kind {
  type: string;
  system?: Data;
}

export interface ItemKind extends Kind {
  model: ModelClass;
  /** The full id of the pack that holds those on offer. */
  pack?: string;
  entries?: readonly ItemEntry[];
}

export interface ActorKind<Model = unknown> extends Kind {
  model: ModelClass<Model> & ModelClass;
}

/** What the descriptor needs of an actor, for its checks to fit the rules. */
interface Roller<Types extends RulesetTypes> {
  planCheck: (key: string, options: CheckOptions<Types["option"]>) => CheckPlan<Types>;
}

/** The kinds of item that every ruleset has, and that have a campaign list. */
export const LIST_KINDS = ["skills", "weapons", "armour"] as const;
export type ListKind = (typeof LIST_KINDS)[number];

/** A kind of campaign that the lists can be fitted to. Its `name` and `hint` are under `<ruleset>.SkillSet.<id>`. */
export interface SkillSet {
  id: string;
  /** The full id of a pack with the skills, weapons and armour that it adds, and its versions of the ruleset's skills. */
  pack?: string;
  /** The keys of the ruleset's own entries that it does without. */
  without?: Partial<Record<ListKind, readonly string[]>>;
}

/** The descriptor: all that shared code knows of a ruleset. Its words are under `SKILLWRIGHT.<id>`. */
export interface Ruleset<Types extends RulesetTypes = RulesetTypes> {
  id: Types["id"];
  /** For a ruleset that can change: names this version of it, which its cards go on using. */
  edition?: string;
  /** Its ladder, groups, weapon classes, pools and text fields, if they are not the GM's house rules. */
  additions?: Additions;
  actors: Record<"character" | "npc", ActorKind<Types["actor"] & Roller<Types>>> & {
    /** The sheet of both. */
    sheet: SheetClass;
    /** Things that hold items or take harm, and roll nothing. */
    others?: readonly (ActorKind & { sheet?: SheetClass })[];
    /** The full id of the pack with its ready heroes. */
    pack?: string;
  };
  /** A kind's words are under `Sheet.<kind>` and `Empty.<kind>`. */
  items: Record<ListKind, ItemKind> & Record<string, ItemKind>;
  itemSheet?: SheetClass;
  /** The full id of a pack with `gear` and `power` items, the types that every ruleset shares. */
  gearPack?: string;
  /** The full id of a pack with a journal entry whose flag `skillwright.ruleset` is this ruleset's id. */
  rulesPack?: string;
  /** The full id of a pack of Adventures for the welcome card, which opens the first journal entry of one. */
  adventurePack?: string;
  /** Offered at first launch and in the lists window. The first is the ruleset's own lists. */
  skillSets: readonly SkillSet[];
  /** Opens its rules, if they are in no pack. */
  showRules?(): Promise<unknown>;
  rules: CheckRules<Types>;
  /** Keys that can be rolled without being skills: abilities, saves and `initiative`. */
  reservedKeys: readonly string[];
  /** The skills whose passive values the party screen shows. */
  passiveKeys: readonly string[];
  /** False where holding a skill means something, so that a new character starts with none. */
  charactersHoldAllSkills: boolean;
  settings: readonly Setting<unknown>[];
  statuses: readonly Status[];
  /** The ids of those that keep an actor from acting. */
  disablingStatuses: readonly string[];
  /** The ids of the shipped conditions whose effect on their bearer the author has a rule for. */
  authorsConditions: readonly string[];
  activities: readonly Activity<Types["actor"]>[];
  card: CardParts<Types>;
  listColumns: ListColumns;
  /** The fields of a bite or a claw that an NPC's line does not give, such as its skill. */
  naturalWeapon?: Data;
  /** One of its actors in the terms of a game from the workshop, for a ruleset that has a starter there. */
  asGameActor?(actor: Types["actor"]): { system: Data; items: Map<string, Data> };
  quickNpc?: (answers: QuickNpc) => Omit<NpcData, "name">;
  /** For a ruleset whose author has a notation for an NPC in one line, beside the one that all share. */
  readNpcLines?: (text: string, lists: CampaignLists) => NpcLine[];
  /** Editors for settings that are more than one value. Their words are under `<id>.Editor.<key>`. */
  editors: readonly { key: string; icon: string; open(): unknown }[];
}
