import type { Part } from "../engine/core/parts.ts";
import type { PluralKey } from "../platform/language.ts";

export interface Source {
  uuid: string;
  name: string;
}

export interface Harm {
  /** Negative for healing. */
  amount: number;
  parts: Part[];
  /** The language key that counts the amount, where it is not hit points. See `counted`. */
  unit?: PluralKey;
  track?: string;
  lethal?: boolean;
  /** It deals whatever fills the track when it is applied. The amount is what that took at the roll. */
  fills?: boolean;
  /** Healing that brings the dead back. */
  revives?: boolean;
  source?: Source;
}

/** Harm that a card holds ready for one actor. */
export interface HarmRow {
  /** Unique on its card. */
  id: string;
  uuid: string;
  name: string;
  harm: Harm;
}
