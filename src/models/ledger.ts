import type { Change, Json } from "../engine/core/changes.ts";
import type { Details, Warning } from "../engine/core/problems.ts";
import type { ItemData } from "../platform/documents.ts";
import type { ActorModel } from "./actor.ts";
import type { Control, FormValues } from "./controls.ts";

export interface LedgerDraft {
  /** Its words are under `Ledger.<code>`. */
  code: string;
  details?: Details;
  changes: Change[];
}

export interface LedgerEntry extends LedgerDraft {
  id: string;
  time: number;
  reversed: boolean;
}

export interface ActivityPlan extends LedgerDraft {
  /** Translated lines that say what will come of it. */
  preview?: string[];
  warnings?: Warning[];
}

/**
 * An award, a purchase or a stretch of downtime: a form that changes an actor and is written in its ledger.
 * Its name is under `Activity.<id>`.
 */
export interface Activity<Model extends ActorModel = ActorModel> {
  id: string;
  icon: string;
  gmOnly?: boolean;
  /** Offered on the party screen too, where its controls are asked once for everyone, with no actor. */
  party?: boolean;
  isOffered?(actor: Model): boolean;
  controls(actor: Model | null, values: FormValues): Control[];
  /** Null when it would do nothing to this actor. */
  plan(actor: Model, values: FormValues): ActivityPlan | null;
}

/** The path of changes that create and delete an actor's items. */
export const ITEMS = "items";

/** Gives the actor an item, which reversing the change deletes. */
export function gainItem(data: ItemData): Change {
  return { kind: "list", path: ITEMS, added: [{ ...data, _id: foundry.utils.randomID() } as Json], removed: [] };
}
