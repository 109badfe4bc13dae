import type { ActorModel } from "../characters/actor.ts";
import type { Harm, Outlook } from "../contract/attack.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { type Change, HELD, type Json } from "../engine/core/changes.ts";
import type { Difference } from "../engine/core/history.ts";
import type { Details, Warning } from "../engine/core/problems.ts";
import type { Control, FormValues } from "../forms/controls.ts";
import type { StepDraft } from "../history/history.ts";
import { type ItemData, storedValue } from "../platform/documents.ts";
import { keyFromData } from "../platform/language.ts";
import { term } from "../platform/text.ts";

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
export interface Made<Model extends ActorModel = ActorModel> {
  /** Missing once it has been deleted. */
  actor?: Model;
  differences: readonly Difference[];
}

/**
 * An award, a purchase or a stretch of downtime: a form that changes an actor and is written in its ledger.
 * Its name is under `Activity.<id>`.
 */
export interface Activity<Model extends ActorModel = ActorModel> {
  id: string;
  icon: string;
  /** Only a GM may do it, or reverse it. */
  gmOnly?: boolean;
  /** Offered on the party screen too, where its controls are asked once for everyone, with no actor. */
  party?: boolean;
  isOffered?(actor: Model): boolean;
  controls(actor: Model | null, values: FormValues): Control[];
  /** Null when it is not for this actor. */
  plan(actor: Model, values: FormValues): ActivityPlan | null;
  /** The details of its line in the ledger that need translating, or that follow from what it did. */
  wording?(details: Details, made: Made<Model>): Details;
}

export function ledgerText(ruleset: Ruleset, { code = "", details = {}, activity }: StepDraft, made: Made): string {
  const worded = ruleset.activities.find(({ id }) => id === activity)?.wording?.(details, made);
  return term(ruleset.id, keyFromData(`Ledger.${code}`), { ...details, ...worded });
}

/** How an actor stood before and after a step. */
export function outlooksOf(actor: ActorModel, differences: readonly Difference[], harm?: Harm): [Outlook, Outlook] {
  const at = (side: "before" | "after") => (path: string) =>
    differences.find((each) => each.path === path && !each.item)?.[side] ?? (storedValue(actor.parent, path) as Json);
  return [actor.outlook(at("before"), harm), actor.outlook(at("after"), harm)];
}

export function restWording(_details: Details, { actor, differences }: Made): Details {
  const [before, after] = actor ? outlooksOf(actor, differences) : [];
  return { healed: before && after ? before.taken - after.taken : "?" };
}

/** Gives the actor an item, which undoing the change deletes. */
export function gainItem(data: ItemData, id = foundry.utils.randomID()): Change {
  return { kind: "set", path: HELD, item: id, to: true, itemData: data as Json };
}
