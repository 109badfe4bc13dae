import { SCALES, type Scale } from "../engine/core/damage.ts";
import { requireChoice, requireInteger } from "../engine/core/problems.ts";
import { cardModel } from "../models/card.ts";
import { actorModel } from "../models/owner.ts";
import { everyActor, findActor, uuidOf, type Someone } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { applyAmount, applyOrUndo } from "./apply.ts";
import { actorOfRow } from "./harm.ts";

/** A message, or its id. */
type Card = string | { id: string } | null;

interface DamageOptions {
  /** Everyone on the card, if left out. */
  target?: Someone;
  scale?: Scale;
  /** In place of the card's own. A negative amount heals. */
  amount?: number;
}

function idOf(card: Card): string {
  const id = typeof card === "string" ? card : card?.id;
  if (!id || !game.messages.has(id)) throw new Refusal("Apply.cardGone");
  return id;
}

/** Asks the actors, since a card that has been regraded may no longer name everyone whom it harmed. */
function appliedRows(message: string): string[] {
  const records = everyActor().flatMap(
    (target) =>
      actorModel(target)?.applied.filter(({ card, actor }) => card === message && actor === target.uuid) ?? [],
  );
  return records.map(({ row }) => row);
}

/** A target that has no row is passed on all the same, to be refused with the reason. */
function rowsOf(target: Someone, rows: string[]): string[] {
  const uuid = uuidOf(target);
  const own = rows.filter((row) => actorOfRow(row) === findActor(uuid));
  return own.length && !rows.includes(uuid) ? own : [uuid];
}

/** For macros: what a card's Apply buttons do. */
export async function applyDamage(card: Card, options: DamageOptions = {}): Promise<void> {
  const message = idOf(card);
  const { amount } = options;
  const scale = requireChoice("scale", options.scale ?? "full", SCALES);
  const offered = (cardModel(game.messages.get(message))?.harmRows() ?? []).map(({ id }) => id);
  const applied = appliedRows(message);
  const rows = "target" in options ? rowsOf(options.target, offered) : offered.filter((row) => !applied.includes(row));
  for (const target of rows) {
    const order = { message, target };
    await (amount === undefined ? applyOrUndo(order, scale) : applyAmount(order, requireInteger("amount", amount)));
  }
}

/** For macros: what a card's Undo buttons do. */
export async function undoDamage(card: Card, options: Pick<DamageOptions, "target"> = {}): Promise<void> {
  const message = idOf(card);
  const applied = appliedRows(message);
  for (const target of "target" in options ? rowsOf(options.target, applied) : applied) {
    await applyOrUndo({ message, target }, "undo");
  }
}
