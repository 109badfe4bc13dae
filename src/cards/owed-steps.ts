import { record } from "../history/steps.ts";
import { modifiedTime } from "../platform/last-write.ts";
import { cardModel, type OwedStep } from "./card.ts";

// A card and the steps that go with it are separate writes. The card goes first and says what it owes, so that any
// owner can finish the job if the tab that began it closes.

function owedBy(message: ChatMessage.Implementation | null | undefined): OwedStep[] {
  const card = cardModel(message);
  return card?.isSound ? card.owedSteps().filter(({ actor }) => actor.isOwner) : [];
}

async function pay(owed: readonly OwedStep[]): Promise<void> {
  await Promise.all(owed.map(({ actor, draft, id }) => record(actor, draft, id)));
}

export function payOwedSteps(message: ChatMessage.Implementation | null | undefined): Promise<void> {
  return pay(owedBy(message));
}

/** An actor that was written after the card may have been restored from a file, and must not pay for old cards again. */
export function payOldDebts(): Promise<void> {
  const owed = game.messages.contents.flatMap((message) =>
    owedBy(message).filter(({ actor, amends }) => amends || modifiedTime(actor) <= modifiedTime(message)),
  );
  return pay(owed);
}
