import type { RenderOptions } from "../platform/applications.ts";
import { flagsOf, storedValue } from "../platform/documents.ts";
import { changesOf, type Effect } from "../platform/effects.ts";

/** What an update carries beside the fields that it was for. */
const BOOKKEEPING = ["_id", "_stats", "type"];
const RECORDS = ["history", "applied"];

/** Whether the redraw is for an update of nothing but these fields under `system`, and the record of it. */
export function isForWounds(
  { renderContext, renderData = {} }: RenderOptions,
  woundFields: readonly string[],
): boolean {
  const { system = {}, ...others } = renderData as { system?: object };
  return (
    renderContext === "updateActor" &&
    Object.keys(others).every((key) => BOOKKEEPING.includes(key)) &&
    Object.keys(system).every((key) => woundFields.includes(key) || RECORDS.includes(key))
  );
}

/** Foundry names either the collection or its kind of document. */
export function isForEffects({ renderContext = "" }: RenderOptions): boolean {
  return /(effects|ActiveEffect)$/.test(renderContext);
}

function onlyMarksWounds(effect: Effect): boolean {
  return flagsOf(effect).automatic === true && changesOf(effect).length === 0;
}

/** Stays the same through a hit and its statuses, and changes with any other effect or any entry of the ledger. */
export function fingerprintOf(actor: Actor.Implementation): string {
  const effects = [...actor.allApplicableEffects()].filter((effect) => !onlyMarksWounds(effect));
  const steps = Object.values(storedValue(actor, "system.history") ?? {}) as {
    code?: string;
    time?: number;
    undone?: boolean;
  }[];
  const entries = steps.filter(({ code }) => code).map(({ time, undone }) => [time, undone]);
  return JSON.stringify([effects.map(({ _source }) => _source), entries]);
}
