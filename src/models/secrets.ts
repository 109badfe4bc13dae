import { settings } from "./settings.ts";

// These hide things from view. They are not security, since every client holds the data.

export function canSeeTarget({ secret }: { secret?: boolean }): boolean {
  return game.user.isGM || !secret;
}

/** A defender's Defence, armour and hit points. */
export function canSeeNumbersOf({ npc }: { npc: boolean }): boolean {
  return game.user.isGM || !npc || !settings.hideNpcNumbers.value;
}
