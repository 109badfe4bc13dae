import { refreshCards } from "../cards/live-cards.ts";
import { redraw } from "../platform/messages.ts";
import type { CheckCard } from "./check-card.ts";

// The checks of a squad or a task are ordinary cards. They stay out of the log while another card shows them.

/** The ids of those that this user has asked to see. */
const unfolded = new Set<string | null>();

export function isFolded({ parent, gatherer }: CheckCard): boolean {
  return !!gatherer?.parent.isContentVisible && !unfolded.has(parent.id);
}

export function toggleFolding({ parent }: CheckCard): void {
  if (!unfolded.delete(parent.id)) unfolded.add(parent.id);
  refreshCards(parent);
  redraw(parent);
}
