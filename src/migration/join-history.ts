import { type Change, HELD, type Json } from "../engine/core/changes.ts";
import type { Scale } from "../engine/core/damage.ts";
import type { Details } from "../engine/core/problems.ts";
import { rowStepId, type StoredSteps } from "../history/history.ts";
import type { Data } from "../platform/documents.ts";

interface OldEntry {
  id: string;
  code: string;
  details?: Details;
  changes: Change[];
  time: number;
  reversed: boolean;
}

interface OldHit {
  card: string;
  row: string;
  actor: string;
  amount: number;
  offered?: number;
  scale?: Scale;
  changes: Change[];
}

const DONE_BY_GM = /^(award|gainLevels$|surgery$|lastingLoss$|endScenario$|endYear$)/;

function converted(change: Change): Change[] {
  if (change.kind !== "list" || change.path !== "items") return [change];
  const gained = change.added as Record<string, Json>[];
  return gained.map((itemData) => ({ kind: "set", path: HELD, item: itemData._id as string, to: true, itemData }));
}

/**
 * Migration 1: `ledger` and `applied` become steps of one `history`. The steps get no `order` here, since that takes
 * the cards' times and the items' values, which a token's own data lacks. `History` places them.
 */
export function joinHistory(system: Data): void {
  if (!("ledger" in system || "applied" in system)) return;
  const steps: StoredSteps = {};
  for (const { id, code, details = {}, changes, time, reversed } of (system.ledger ?? []) as OldEntry[]) {
    steps[id] = {
      code,
      details,
      changes: changes.flatMap(converted),
      time,
      undone: reversed,
      gmOnly: DONE_BY_GM.test(code),
    };
  }
  for (const { card, row: id, actor, amount, offered = amount, scale, changes } of (system.applied ?? []) as OldHit[]) {
    const row = { card, id, offered, track: "", amount, how: scale ?? amount, revision: 0, isCorrected: false };
    steps[rowStepId(card, id, actor)] = { changes, row };
  }
  // A step that is there already has been placed, and perhaps undone, since.
  if (Object.keys(steps).length) system.history = { ...steps, ...(system.history as Data | undefined) };
  delete system.ledger;
  delete system.applied;
}
