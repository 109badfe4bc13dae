import { type PendingStep, record } from "../history/steps.ts";
import { modifiedTime } from "../platform/last-write.ts";
import { cardModel } from "./card.ts";

// A card and the steps that go with it are separate writes. The card goes first and names its steps, so that any
// owner can record them if the tab that began it closes.

function pendingOn(message: ChatMessage.Implementation | null | undefined): PendingStep[] {
  const card = cardModel(message);
  return card?.isSound ? card.pendingSteps().filter(({ actor }) => actor.isOwner) : [];
}

async function recordAll(pending: readonly PendingStep[]): Promise<void> {
  await Promise.all(pending.map(({ actor, draft, id }) => record(actor, draft, id)));
}

export function recordPendingSteps(message: ChatMessage.Implementation | null | undefined): Promise<void> {
  return recordAll(pendingOn(message));
}

/**
 * An actor that was written after the card may have been restored from a file, and must not get old steps again.
 * An unlinked token's actor keeps no such time.
 */
export function recordOldPendingSteps(): Promise<void> {
  const pending = game.messages.contents.flatMap((message) =>
    pendingOn(message).filter(
      ({ actor, amends }) => amends || actor.isToken || modifiedTime(actor) <= modifiedTime(message),
    ),
  );
  return recordAll(pending);
}
