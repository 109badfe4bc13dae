import type { Data } from "./documents.ts";
import { SYSTEM_ID } from "./system.ts";

/**
 * The options of a write that comes from an actor's history, and so is no edit by hand.
 * It is not diffed, since Foundry would compare it with data that writes under way are about to change.
 */
export function ownWrite(): Data {
  return { diff: false, [SYSTEM_ID]: true };
}

export function isOwnWrite(options: object): boolean {
  return SYSTEM_ID in options;
}
