import { historyOf } from "../history/history.ts";
import type { RenderOptions } from "../platform/applications.ts";
import { flagsOf } from "../platform/documents.ts";
import { changesOf, type Effect } from "../platform/effects.ts";

/** What an update carries beside the fields that it was for. */
const BOOKKEEPING = ["_id", "_stats", "type"];

/** Whether the redraw is for an update of nothing but these fields under `system`, and the record of it. */
export function isForWounds(
  { renderContext, renderData = {} }: RenderOptions,
  woundFields: readonly string[],
): boolean {
  const { system = {}, ...others } = renderData as { system?: object };
  return (
    renderContext === "updateActor" &&
    Object.keys(others).every((key) => BOOKKEEPING.includes(key)) &&
    Object.keys(system).every((key) => woundFields.includes(key) || key === "history")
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
export function stateBesideWounds(actor: Actor.Implementation): string {
  const effects = [...actor.allApplicableEffects()].filter((effect) => !onlyMarksWounds(effect));
  const history = historyOf(actor);
  const entries = history.steps.flatMap(({ id, code, undone }) => (code ? [[undone, history.madeBy(id)]] : []));
  return JSON.stringify([effects.map(({ _source }) => _source), entries]);
}
