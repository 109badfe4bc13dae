// Each side of a trade is a step in its own actor's history, and the giver's goes first. Nothing is locked. If two users
// take the same goods, the giver is overdrawn, and the later card is turned back by a second step on each side.

import { fieldsOf, isSame, type Field } from "../engine/core/changes.ts";
import { sum } from "../engine/core/numbers.ts";
import { historyOf, type HistoryStep } from "../history/history.ts";
import type { PendingStep } from "../history/steps.ts";
import { findActor, requireId } from "../platform/documents.ts";
import { createdTime } from "../platform/last-write.ts";
import { byArrival } from "../platform/messages.ts";
import { changesOfSide, reversed, sidesOf, type Deal, type Side } from "./deal.ts";
import { mayDeal } from "./permission.ts";

const madeId = (card: string) => `${card}-made`;
const backId = (card: string) => `${card}-back`;

export type TradeState = "waiting" | "done" | "turningBack" | "turnedBack";

/** What a step took from a field. */
function takenBy({ changes }: HistoryStep, field: Field): number {
  return sum(
    changes.map((change) =>
      change.kind === "rule" && isSame(change.fields[0], field) ? Math.max(0, -Number(change.given)) : 0,
    ),
  );
}

/** Whether this card is among the latest of those that have overdrawn the actor. Every client finds the same ones. */
function overdraws(message: ChatMessage.Implementation, actor: Actor.Implementation): boolean {
  const history = historyOf(actor);
  const own = history.step(madeId(requireId(message)));
  const fields = own?.changes.flatMap((change) => fieldsOf(change).slice(0, 1)) ?? [];
  return fields.some((field) => {
    if (!own || !history.overdraft(field) || !takenBy(own, field)) return false;
    const later = game.messages.filter(
      (other) => byArrival(other, message) > 0 && !history.step(backId(requireId(other))),
    );
    const steps = later.flatMap((other) => history.step(madeId(requireId(other))) ?? []);
    return sum(steps.map((step) => takenBy(step, field))) < history.overdraft(field);
  });
}

/** How far a trade has got, and the steps that are due next. `isUndone` is its card's own word. */
export function progressOfTrade(
  message: ChatMessage.Implementation,
  deal: Deal,
  isUndone: boolean,
): { state: TradeState; due: PendingStep[] } {
  const card = requireId(message);
  const all = sidesOf(deal).map((side) => {
    const found = findActor(side.uuid);
    // One that was deleted and imported again has the same id, and had no part in this.
    const actor = found && createdTime(found) <= (createdTime(message) || Infinity) ? found : undefined;
    const has = (id: string) => !!actor && !!historyOf(actor).step(id);
    return { side, actor, isMade: has(madeId(card)), isBack: has(backId(card)) };
  });
  const stepsFor = (sides: typeof all, id: string, turn: (side: Side) => Side, amends = true) =>
    sides.flatMap(({ side, actor }) =>
      actor ? { actor, id, amends, draft: { changes: changesOfSide(turn(side), actor) } } : [],
    );

  const isCalledOff = isUndone || all.some(({ isBack, actor }) => isBack || (actor && overdraws(message, actor)));
  if (isCalledOff) {
    const due = stepsFor(
      all.filter(({ isMade, isBack }) => isMade && !isBack),
      backId(card),
      reversed,
    );
    return { state: due.length ? "turningBack" : "turnedBack", due };
  }
  if (!all.some(({ isMade }) => isMade) && all.some(({ actor }) => actor)) {
    const isAllowed = all.every(({ actor }) => actor) && !!message.author && mayDeal(message.author, deal);
    return isAllowed
      ? { state: "waiting", due: stepsFor(all.slice(0, 1), madeId(card), (side) => side, false) }
      : { state: "turnedBack", due: [] };
  }
  const due = all[0]?.isMade
    ? stepsFor(
        all.filter(({ isMade }) => !isMade),
        madeId(card),
        (side) => side,
      )
    : [];
  return { state: due.length ? "waiting" : "done", due };
}
