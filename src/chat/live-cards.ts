import { cardModel } from "../models/card.ts";
import { findDocument } from "../platform/documents.ts";
import { redraw } from "../platform/messages.ts";
import { isReady } from "../platform/system.ts";
import { CheckCard } from "./check-card.ts";

const GATHER_MS = 10;
/** Every uuid contains it. */
const ANY_ID = "";

/** What has been written since the cards were last looked at. */
const writtenIds = new Set<string>();

/** The id by which a card's sources would name a document: an item by its actor's, an answer by its request's. */
function sourceId(written: object | undefined): string {
  if (written instanceof Item || written instanceof ActiveEffect) return sourceId(written.parent ?? undefined);
  if (!(written instanceof foundry.abstract.Document)) return ANY_ID;
  const card = written instanceof ChatMessage && cardModel(written);
  return (card instanceof CheckCard && card.answers) || (written.id ?? ANY_ID);
}

/** A token shows its actor, and an unlinked one inherits from it. */
function isAmong(ids: readonly string[], uuid: string): boolean {
  const source = findDocument(uuid);
  return ids.some((id) => uuid.includes(id) || (source instanceof TokenDocument && source.actorId === id));
}

function redrawStaleCards(): void {
  const ids = [...writtenIds];
  writtenIds.clear();
  for (const message of game.messages.contents) {
    const card = cardModel(message);
    if (!card?.isDrawn) continue;
    try {
      const mayDiffer = ids.includes(ANY_ID) || (card.sources?.().some((uuid) => isAmong(ids, uuid)) ?? true);
      if (mayDiffer && card.isStale()) redraw(message);
    } catch {
      // A damaged card must not hold up the others, and drawing it says what is wrong.
      redraw(message);
    }
  }
}

/**
 * Cards show things that are stored elsewhere: what was applied to a target, who has answered, a setting.
 * Given the document that was written, it looks only at the cards that show it.
 */
export function refreshCards(written?: object): void {
  if (!isReady()) return;
  if (!writtenIds.size) setTimeout(redrawStaleCards, GATHER_MS);
  writtenIds.add(sourceId(written));
}
