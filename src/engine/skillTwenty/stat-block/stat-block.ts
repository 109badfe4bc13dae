import { stem } from "../../core/spelling.ts";
import type { Scores } from "../abilities.ts";
import type { Armour, Weapon } from "../combat.ts";
import type { Tier } from "../tiers.ts";

export interface LineSkill {
  key: string;
  /** Display text, such as "Daggers". */
  subskill?: string;
  ranks: number;
  specialty?: boolean;
}

interface Carried {
  name: string;
  quantity: number;
  equipped: boolean;
}

export type LineWeapon = Carried & Weapon & { kind: "weapon" };
export type LineArmour = Carried & Armour & { kind: "armour" };
export type LineItem = LineWeapon | LineArmour | (Carried & { kind: "gear" });

/** An NPC as one line tells it. */
export interface StatBlock {
  name: string;
  /** What follows the comma in "Mean Mike, street gang boss". */
  tagline?: string;
  tier: Tier;
  abilities: Scores;
  skills: LineSkill[];
  /** What the line names, beside the weapons that its skills bring. */
  items?: LineItem[];
  /** Its skills bring no weapon. */
  noOtherWeapons?: boolean;
}

export function lineSkill({ key, subskill, ranks }: LineSkill): LineSkill {
  return subskill ? { key, subskill, ranks } : { key, ranks };
}

/** The campaign's item of that very name, or else of one that differs only in case, spacing or number. */
export function findItem<Item extends LineItem>(
  armoury: readonly Item[],
  name: string,
  kind?: LineItem["kind"],
): Item | undefined {
  const kin = armoury.filter((item) => !kind || item.kind === kind);
  return kin.find((item) => item.name === name) ?? kin.find((item) => stem(name) && stem(item.name) === stem(name));
}

export function isWeapon(item: LineItem): item is LineWeapon {
  return item.kind === "weapon";
}
