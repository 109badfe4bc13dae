import { findDocument } from "../platform/documents.ts";
import { redraw } from "../platform/messages.ts";
import { isReady } from "../platform/system.ts";
import { cardModel, type CardModel } from "./card.ts";
import { rollingMessages } from "./rolling-dice.ts";

const GATHER_MS = 10;
const FIGURES = ["_id", "_stats", "system"];

/** The ids of what has been written since the cards were last looked at. */
interface Written {
  all: Set<string>;
  /** Those writes that may change more of a card than the rows of the actor's harm. */
  beyondRows: Set<string>;
  everything: boolean;
}

let written: Written | undefined;

/** The id by which a card's sources would name a document: an item by its actor's, an answer by its request's. */
function sourceId(document: object | null | undefined): string | null {
  if (document instanceof Item || document instanceof ActiveEffect) return sourceId(document.parent);
  if (document instanceof Actor) return document.token?.id ?? document.id;
  if (!(document instanceof foundry.abstract.Document)) return null;
  return (document instanceof ChatMessage && cardModel(document)?.sourceId) || document.id;
}

/** A token shows its actor, and an unlinked one inherits from it. */
function isAmong(ids: ReadonlySet<string>, uuid: string): boolean {
  if (!ids.size) return false;
  const source = findDocument(uuid);
  return (
    uuid.split(".").some((id) => ids.has(id)) || (source instanceof TokenDocument && ids.has(source.actorId ?? ""))
  );
}

function refreshCard(card: CardModel, { all, beyondRows, everything }: Written): void {
  const rows = new Set(card.rowIds());
  const mayDiffer = card.sources()?.some((uuid) => isAmong(rows.has(uuid) ? beyondRows : all, uuid)) ?? true;
  if (everything || mayDiffer) {
    if (card.isStale()) redraw(card.parent);
    return;
  }

  const hurt = [...rows].filter((id) => isAmong(all, card.rowActor?.(id) ?? ""));
  if (hurt.length) void card.redrawRows(new Set(hurt));
}

function refreshDrawnCards(): void {
  const batch = written;
  written = undefined;
  // These are worked out again when the dice have landed.
  const waiting = new Set(
    rollingMessages().map((message) => (cardModel(message)?.sourceId === message.id ? null : sourceId(message))),
  );
  for (const message of game.messages.contents) {
    const card = cardModel(message);
    try {
      if (batch && card?.isDrawn && !waiting.has(message.id)) refreshCard(card, batch);
    } catch {
      // A damaged card must not hold up the others, and drawing it says what is wrong.
      redraw(message);
    }
  }
}

/**
 * Cards show things that are stored elsewhere: what was applied to a target, who has answered, a setting.
 * Given the document that was written, it looks only at the cards, and if it can the rows, that show it.
 */
export function refreshCards(document?: object, changed?: object): void {
  if (!isReady()) return;
  if (!written) setTimeout(refreshDrawnCards, GATHER_MS);
  written ??= { all: new Set(), beyondRows: new Set(), everything: false };
  const id = sourceId(document);
  const isFigures =
    document instanceof Actor && !!changed && Object.keys(changed).every((key) => FIGURES.includes(key));
  written.everything ||= !id;
  if (id) written.all.add(id);
  if (id && !isFigures && !(document instanceof ActiveEffect)) written.beyondRows.add(id);
}
