import type { Change } from "../engine/core/changes.ts";
import type { Difference } from "../engine/core/history.ts";
import type { Details, Warning } from "../engine/core/problems.ts";
import type { Control, FormValues } from "../forms/controls.ts";

export interface ActivityPlan {
  /** Its words are under `Ledger.<code>`. */
  code: string;
  /** Numbers, keys and users' own names, but no translated words: see `Activity.wording`. */
  details?: Details;
  changes: Change[];
  /** Translated lines that say what will come of it. */
  preview?: string[];
  warnings?: Warning[];
}

/** What a step did to an actor, as its history now has it. */
export interface StepResult<Model = object> {
  /** Missing once it has been deleted. */
  actor?: Model;
  differences: readonly Difference[];
}

/**
 * An award, a purchase or a stretch of downtime: a form that changes an actor and is written in its ledger.
 * Its name is under `Activity.<id>`.
 */
export interface Activity<Model = object> {
  id: string;
  icon: string;
  /** Only a GM may do it, or reverse it. */
  gmOnly?: boolean;
  /** Offered on the party screen too, where its controls are asked once for everyone, with no actor. */
  party?: boolean;
  /** It is a night's rest or more, and so brings back the uses of items. */
  isRest?: boolean;
  isOffered?(actor: Model): boolean;
  controls(actor: Model | null, values: FormValues): Control[];
  /** Null when it is not for this actor. */
  plan(actor: Model, values: FormValues): ActivityPlan | null;
  /** The details of its line in the ledger that need translating, or that follow from what it did. */
  wording?(details: Details, made: StepResult<Model>): Details;
}
