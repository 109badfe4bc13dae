import { damageDealt } from "../engine/core/damage.ts";
import type { Outcome } from "../engine/core/mechanic.ts";
import { type Part, totalOf, withoutZeros } from "../engine/core/parts.ts";
import type { PluralKey } from "../platform/language.ts";
import type { Named } from "../table/secrets.ts";
import { settings } from "../table/settings.ts";

/** What a card keeps of a weapon or spell, so that it can be regraded after the item has gone. */
export interface Attack<Profile extends object = object> {
  /** Whatever the ruleset's defence and harm depend on, such as the weapon's class. */
  profile: Profile;
  damage?: { formula: string; parts: Part[] };
  /** The most that it can deal, where a bonus has changed that. */
  limit?: Part[];
}

export interface RolledAttack<Profile extends object = object> extends Attack<Profile> {
  /** The damage formula's result, before its parts. */
  rolled: number;
  faces: { sides: number; face: number }[];
}

export interface Defence {
  target: number;
  parts: Part[];
  /** What is taken off the damage, as positive numbers. */
  reduction?: Part[];
  /** Until a defender who rolls has done so: every equally likely target number. */
  spread?: number[];
  extra?: object;
}

export interface CardTarget extends Named {
  /** A token's uuid. */
  uuid: string;
  /** Its numbers are the GM's, when the world hides those of NPCs. */
  npc: boolean;
  defence: Defence;
}

export interface Hit<Check = object, Result extends Outcome = Outcome> {
  check: Check;
  result: Result;
  attack: RolledAttack;
  defence: Defence;
  attacker: Source;
  extra: object;
}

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

/** How an actor stands, or would stand after some harm. */
export interface Outlook {
  value: number;
  max: number;
  /** All the damage or wounds that it carries. */
  taken: number;
  status?: string;
}

export function damageTotal({ rolled, damage }: RolledAttack): number {
  return rolled + totalOf(damage?.parts ?? []);
}

/** The damage dealt, less what the target takes off it. */
export function lessReduction(dealt: Part[], reduction: Part[]): Harm {
  return {
    amount: damageDealt(totalOf(dealt), totalOf(reduction), settings.minimumDamage.value ? 1 : 0),
    parts: [...dealt, ...reduction.map((part) => ({ ...part, value: -part.value }))],
  };
}

/** The rolled damage with any further parts, less the target's reduction. */
export function hitPointHarm({ attack, defence, attacker }: Hit, further: Part[] = []): Harm {
  const dealt = [{ key: "damage", value: damageTotal(attack) }, ...withoutZeros(further)];
  return { ...lessReduction(dealt, withoutZeros(defence.reduction ?? [])), source: attacker };
}
