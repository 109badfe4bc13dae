import { findDocument } from "../platform/documents.ts";
import { settings } from "./settings.ts";

// These hide things from view. They are not security, since every client holds the data.

let isViewOfPlayers = false;

/** What `view` gives when it may show only what the players see. It must not wait for anything. */
export function asPlayersSee<View>(view: () => View): View {
  const before = isViewOfPlayers;
  isViewOfPlayers = true;
  try {
    return view();
  } finally {
    isViewOfPlayers = before;
  }
}

/** Whatever hides something asks this and not `isGM`, so that the GM can copy a card for the players. */
export function canSeeSecrets(): boolean {
  return game.user.isGM && !isViewOfPlayers;
}

export function canSeeTargetNumber({ secret }: { secret?: boolean }): boolean {
  return canSeeSecrets() || !secret;
}

/** A defender's Defence, armour and hit points. */
export function canSeeNumbersOf({ npc }: { npc: boolean }): boolean {
  return canSeeSecrets() || !npc || !settings.hideNpcNumbers.value;
}

/** In the players' view a whisper counts as seen only if some player may read it. */
export function canSeeMessage(message: ChatMessage.Implementation): boolean {
  if (!message.isContentVisible) return false;
  if (canSeeSecrets() || !game.user.isGM || !message.whisper.length) return true;
  const readers = [message.author?.id, ...message.whisper];
  return !message.blind && game.users.some(({ id, isGM }) => !isGM && readers.includes(id));
}

/** How a card names someone. */
export interface Named {
  name: string;
  /** The uuid of their token, if it was hidden from the players at the time. */
  hiddenToken?: string;
}

/** The players know of their own characters, hidden or not. */
export function isHidden(token: TokenDocument.Implementation | undefined): boolean {
  return !!token?.hidden && !token.actor?.hasPlayerOwner;
}

export function namedAfter(token: TokenDocument.Implementation): Named {
  return isHidden(token) ? { name: token.name, hiddenToken: token.uuid } : { name: token.name };
}

/** Someone whose token was hidden stays off the players' cards until it is revealed. */
export function canSeePerson({ hiddenToken }: Named): boolean {
  if (!hiddenToken || canSeeSecrets()) return true;
  const token = findDocument(hiddenToken);
  return token instanceof TokenDocument && !token.hidden;
}

/** Hit points and wounds are for those who may open the actor's sheet. */
export function canSeeHealthOf(actor: Actor.Implementation): boolean {
  const observes = (user: User.Implementation) => actor.testUserPermission(user, "OBSERVER");
  if (!game.user.isGM) return observes(game.user);
  return canSeeSecrets() || game.users.contents.every(observes);
}
