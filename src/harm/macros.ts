import { requireCard } from "../cards/card.ts";
import { type Scale, SCALES } from "../engine/core/damage.ts";
import { requireChoice, requireInteger } from "../engine/core/problems.ts";
import { findActor, requireId, type Someone, uuidOf } from "../platform/documents.ts";
import { actorOfRow, appliedStep } from "./applied-rows.ts";
import { actOrRefuse } from "./apply.ts";
import { harmCard } from "./harm-card.ts";

/** A message, or its id. */
type Card = string | { id: string } | null;

interface DamageOptions {
  /** Everyone on the card, if left out. */
  target?: Someone;
  scale?: Scale;
  /** In place of the card's own. A negative amount heals. */
  amount?: number;
}

const idOf = (card: Card) => requireId(requireCard(card).parent);

function appliedRows(message: string): string[] {
  const rows = harmCard(message)?.rowIds() ?? [];
  return rows.filter((row) => appliedStep({ message, row })?.changes.length);
}

/** A target that has no row is passed on all the same, to be refused with the reason. */
function rowsOf(message: string, target: Someone, rows: string[]): string[] {
  const uuid = uuidOf(target);
  const own = rows.filter((row) => actorOfRow({ message, row }) === findActor(uuid));
  return own.length && !rows.includes(uuid) ? own : [uuid];
}

/** For macros: what a card's Apply buttons do. */
export async function applyDamage(card: Card, given?: DamageOptions | null): Promise<void> {
  const [message, options] = [idOf(card), { ...given }];
  const scale = requireChoice("scale", options.scale ?? "full", SCALES);
  const how = options.amount === undefined ? scale : requireInteger("amount", options.amount);
  const offered = (harmCard(message)?.harmRows() ?? []).map(({ id }) => id);
  const due = offered.filter((row) => !appliedStep({ message, row }));
  await actOrRefuse(message, "target" in options ? rowsOf(message, options.target, offered) : due, how);
}

/** For macros: what a card's Undo buttons do. */
export async function undoDamage(card: Card, given?: Pick<DamageOptions, "target"> | null): Promise<void> {
  const [message, options] = [idOf(card), { ...given }];
  const applied = appliedRows(message);
  await actOrRefuse(message, "target" in options ? rowsOf(message, options.target, applied) : applied, "undo");
}
