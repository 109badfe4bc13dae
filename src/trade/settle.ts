import { cardModel } from "../cards/card.ts";
import { cardsNamedIn } from "../cards/catch-up.ts";
import { recordPendingSteps } from "../cards/pending-steps.ts";
import type { Source } from "../contract/harm.ts";
import { historyOf } from "../history/history.ts";
import type { PendingStep } from "../history/steps.ts";
import { actorBehind, findActor, isMessage } from "../platform/documents.ts";
import { onWrite } from "../platform/hooks.ts";
import { Refusal } from "../platform/notify.ts";
import { Queue } from "../platform/queue.ts";
import { writerFor } from "./permission.ts";

const PATIENCE_MS = 15_000;
const LOOK_EVERY_MS = 25;

const settling = new Queue();

/** The actor of a side, if someone who is online can write to it. */
export function requireWritable({ uuid, name }: Source): Actor.Implementation {
  const actor = findActor(uuid);
  if (!actor) throw new Refusal("Trade.gone", { name });
  if (!writerFor(actor, game.user)) throw new Refusal("Trade.nobodyOnline", { name });
  return actor;
}

/** Records those of a trade's due steps that fall to this user. */
function doOurPart(message: ChatMessage.Implementation): Promise<void> {
  const isOurs = ({ actor }: PendingStep) => writerFor(actor, message.author) === game.user;
  return settling.run(message.uuid, () => recordPendingSteps(message, isOurs));
}

/** Resolves once every side has been written, by this user or by others. The card finishes later if that takes too long. */
export async function settled(message: ChatMessage.Implementation): Promise<void> {
  for (let waited = 0; waited < PATIENCE_MS; waited += LOOK_EVERY_MS) {
    await doOurPart(message);
    if (!cardModel(message)?.pendingSteps().length) return;
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
  }
}

/** The trades that a write may have moved on. One that overdraws an actor can turn back any of that actor's. */
function tradesAfter(document: object, changed: object = {}): ChatMessage.Implementation[] {
  if (isMessage(document)) return [document];
  const actor = actorBehind(document);
  const ids = cardsNamedIn(changed);
  if (!actor || !ids.length) return [];
  const history = historyOf(actor);
  const isOverdrawn = history.values.some((field) => history.overdraft(field));
  return (isOverdrawn ? history.steps.map(({ id }) => id.split("-")[0] ?? "") : ids).flatMap(
    (id) => game.messages.get(id) ?? [],
  );
}

export function settleTrades(): void {
  onWrite(["ChatMessage", "Actor"], (document, _isOwn, changed) => {
    const trades = tradesAfter(document, changed).filter(
      ({ type, id }) => String(type) === "trade" && game.messages.has(id ?? ""),
    );
    for (const message of trades) void doOurPart(message);
  });
}
