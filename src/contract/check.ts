import type { ContestMode } from "../engine/core/contest.ts";
import type { Difficulty } from "../engine/core/mechanic.ts";
import type { Part } from "../engine/core/parts.ts";
import type { Wording } from "../engine/core/phrase.ts";
import type { Warning } from "../engine/core/problems.ts";
import type { Control } from "../forms/controls.ts";
import type { FormLink } from "../forms/form-dialog.ts";
import type { Visibility } from "../platform/messages.ts";
import type { Attack } from "./attack.ts";
import type { RulesetTypes } from "./types.ts";

type SharedOptions = {
  dialog?: boolean;
  target?: number | null;
  /** Added to what the actor brings. */
  modifier?: number | null;
  /** Keeps the target number from the players. */
  secret?: boolean;
  visibility?: Visibility;
  /** Replaces the skill's usual ability. */
  ability?: string;
  /** The names of the tick-box bonuses to count. */
  bonuses?: readonly string[];
  /** Token uuids for an attack, in place of the user's targets. */
  targets?: string[];
  /** In place of what the map says, by each target's uuid. */
  bands?: Record<string, string>;
  cover?: Record<string, string>;
  /** The id of the request or contest that this roll answers. */
  answers?: string;
  /** The kind of contest that this roll is part of. */
  opposed?: ContestMode;
  /** A private roll leaves not even a placeholder in the others' chat logs. */
  unseen?: boolean;
  /** An initiative check that settles a tie, which is rolled even by those who usually take 10. */
  rollOff?: boolean;
};

/** What a macro or the roll dialog says about a check. A macro may pass anything, so a ruleset checks its own options. */
export type CheckOptions<Own extends string = never> = SharedOptions & Partial<Record<Own, unknown>>;

/** A check as an actor would make it with the given options. */
export interface CheckPlan<Types extends RulesetTypes = RulesetTypes> {
  key: string;
  label: Wording;
  /** For the dialog, where a choice in it changes the label. */
  title?: Wording;
  img?: string;
  parts: Part[];
  /** The engine's check. The shared code adds the target number and the situational modifier. */
  check: Types["check"];
  /** The target number to use when nobody gives one. */
  target?: number;
  /** That target number must be kept from the players. */
  secret?: boolean;
  ladder?: readonly Difficulty[];
  warnings?: Warning[];
  /** Translated reminders for the roll dialog. */
  notes?: string[];
  /** Buttons for the roll dialog, in place of the one that starts a contest. */
  links?: FormLink[];
  /** More such lines, which may refuse the roll as it is set up. The dialog then stays open and says why. */
  outlook?: () => string[];
  /** The ruleset's own inputs for the roll dialog. Their values come back as options. */
  controls?: Control[];
  /** Other ways of making this check, whose odds the dialog shows beside its own, and the options that choose each. */
  alternatives?: { label: string; check: Types["check"]; options: CheckOptions<Types["option"]>; isChosen: boolean }[];
  attack?: Attack<Types["profile"]>;
  /** It is an attack on a place, and so has a target number and no defenders. */
  isAtSpot?: boolean;

  /** The id of the weapon that spends a round on it. */
  ammunition?: string;
  /** Whatever else the ruleset wants to find on the card. */
  extra?: Types["extra"];
}

/** What a request or a contest fixes about its answer, as that stands now. It refuses once no answer is wanted. */
export type Terms = () => CheckOptions;

/** An answer is always a plain check, even with a skill that would otherwise be an attack. */
export const AS_ANSWER: CheckOptions = { answers: "draft" };
