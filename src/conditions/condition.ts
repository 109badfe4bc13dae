import type { Wording } from "../engine/core/phrase.ts";
import { keyFromData } from "../platform/language.ts";
import { phrase } from "../platform/phrases.ts";

/** What a condition adds to its bearer's attacks and other checks, and to close and ranged attacks on them. */
export const MODIFIERS = ["attacks", "checks", "againstClose", "againstRanged"] as const;
export type Modifiers = Partial<Record<(typeof MODIFIERS)[number], number>>;

export interface Condition {
  /** The id of its status in Foundry. */
  id: string;
  /** Blank for a shipped one that has kept its name, which each user then reads in their own language. */
  name: string;
  img: string;
  /** Its bearer cannot act. */
  disables: boolean;
  /** By the ruleset's id, since a point is worth more on some dice than on others. */
  modifiers: Record<string, Modifiers>;
}

export function conditionWording({ id, name }: Condition): Wording {
  return name || phrase(keyFromData(`Status.${id}`));
}
