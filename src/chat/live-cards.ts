import { cardModel } from "../models/card.ts";
import { redraw } from "../platform/messages.ts";
import { isReady } from "../platform/system.ts";

const GATHER_MS = 10;
let isScheduled = false;

async function redrawStaleCards(): Promise<void> {
  isScheduled = false;
  for (const message of game.messages.contents) {
    if (await cardModel(message)?.isStale()) redraw(message);
  }
}

/** Cards show things that are stored elsewhere: what was applied to a target, who has answered, a setting. */
export function refreshCards(): void {
  if (isScheduled || !isReady()) return;
  isScheduled = true;
  setTimeout(() => void redrawStaleCards(), GATHER_MS);
}
