import { historyOf } from "../history/history.ts";
import { type PendingStep, record, undo } from "../history/steps.ts";
import { findActor } from "../platform/documents.ts";
import { modifiedTime } from "../platform/last-write.ts";
import { Refusal } from "../platform/notify.ts";
import { publicName } from "../platform/tokens.ts";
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

/** One step may call for another, as a trade's second half follows its first. `isOurs` leaves some to other users. */
export async function recordPendingSteps(
  message: ChatMessage.Implementation | null | undefined,
  isOurs: (step: PendingStep) => boolean = () => true,
): Promise<void> {
  // A module may cancel a write, which must not be tried for ever.
  const tried = new Set<string>();
  for (;;) {
    const due = pendingOn(message).filter((step) => isOurs(step) && !tried.has(step.actor.uuid + step.id));
    if (!due.length) return;
    for (const { actor, id } of due) tried.add(actor.uuid + id);
    await recordAll(due);
  }
}

/**
 * An actor that was written after the card may have been restored from a file, and must not get old steps again.
 * An unlinked token's actor keeps no such time.
 */
export async function recordOldPendingSteps(): Promise<void> {
  for (const message of game.messages.contents) {
    await recordPendingSteps(
      message,
      ({ actor, amends }) => !!amends || actor.isToken || modifiedTime(actor) <= modifiedTime(message),
    );
  }
}

/** Whether the card's author may write to the actor. Another's client must not do for them what they could not. */
export function isAuthorsOwn({ author }: ChatMessage.Implementation, actor: Actor.Implementation): boolean {
  return !!author && actor.testUserPermission(author, "OWNER");
}

/** Undoes a step that a card's author took on their own actor, such as what an action cost. */
export async function undoOwnStep(message: ChatMessage.Implementation, uuid: string, id: string): Promise<void> {
  await recordPendingSteps(message);
  const actor = findActor(uuid);
  if (!actor || !historyOf(actor).step(id)) return;
  if (!actor.isOwner) throw new Refusal("Roll.notOwner", { name: publicName(actor) });
  await undo(actor, id);
}
