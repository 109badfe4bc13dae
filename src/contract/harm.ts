import type { Part } from "../engine/core/parts.ts";
import type { Data } from "../platform/documents.ts";
import type { PluralKey } from "../platform/language.ts";

export interface Source {
  uuid: string;
  name: string;
}

/** An effect that comes with some harm, or in place of any. */
export interface GivenEffect {
  /** A newer effect from the same source takes the place of the older. */
  source: string;
  /** What it does and for how long, in this user's language. */
  text: string;
  data: Data;
}

export interface Harm {
  /** Negative for healing. */
  amount: number;
  parts: Part[];
  /** The language key that counts the amount, where it is not hit points. See `counted`. */
  unit?: PluralKey;
  track?: string;
  /** The key of the one pool that it is for, such as Sanity. */
  pool?: string;
  lethal?: boolean;
  /** It deals whatever fills the track when it is applied. The amount is what that took at the roll. */
  fills?: boolean;
  /** Healing that brings the dead back. */
  revives?: boolean;
  source?: Source;
  effect?: GivenEffect;
}

/** Harm that a card holds ready for one actor. */
export interface HarmRow {
  /** Unique on its card. */
  id: string;
  uuid: string;
  name: string;
  harm: Harm;
}
