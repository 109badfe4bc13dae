import { sum } from "../core/numbers.ts";
import type { DisciplineKey } from "./grid.ts";

export const WEIGHTS = ["light", "medium", "heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];

export const ARMOUR_KINDS = [...WEIGHTS, "shield"] as const;
export type ArmourKind = (typeof ARMOUR_KINDS)[number];

/** Melee weapons attack with Strength and missile weapons with Dexterity. */
export const WEAPON_ABILITIES = ["str", "dex"] as const;

/** The range of a cap, a reduction or a penalty. */
export const GEAR_NUMBERS = { min: 0, max: 100 } as const;

export interface Armour {
  kind: ArmourKind;
  reduction: number;
  penalty: number;
}

export interface Weapon {
  ability: (typeof WEAPON_ABILITIES)[number];
  heft: Weight;
  /** The most wounds that one blow can deal. */
  cap: number;
  lethal: boolean;
}

export const UNARMED: Weapon = { ability: "str", heft: "light", cap: 2, lethal: false };

/** What is worn and wielded. */
export interface Gear {
  armour: readonly Armour[];
  weapons: readonly Pick<Weapon, "heft">[];
}

function sturdiest(pieces: readonly Armour[]): Armour | undefined {
  return pieces.toSorted((a, b) => b.reduction - a.reduction || a.penalty - b.penalty)[0];
}

/** One suit and one shield count. */
function piecesInUse({ armour }: Gear): Armour[] {
  const suit = sturdiest(armour.filter(({ kind }) => kind !== "shield"));
  const shield = sturdiest(armour.filter(({ kind }) => kind === "shield"));
  return [suit, shield].filter((piece) => piece !== undefined);
}

export function wearsTooMuch(gear: Gear): boolean {
  return gear.armour.length > piecesInUse(gear).length;
}

export function armourReduction(gear: Gear): number {
  return sum(piecesInUse(gear).map(({ reduction }) => reduction));
}

/** Counts as Dexterity wounds that do not heal. */
export function armourPenalty(gear: Gear): number {
  return sum(piecesInUse(gear).map(({ penalty }) => penalty));
}

export function meetsRequirement(key: DisciplineKey, gear: Gear): boolean {
  const wears = (kind: ArmourKind) => piecesInUse(gear).some((piece) => piece.kind === kind);
  if (key === "strDefense") return (wears("medium") || wears("heavy")) && wears("shield");
  if (key !== "conDefense") return true;
  return wears("heavy") && (wears("shield") || gear.weapons.some(({ heft }) => heft !== "light"));
}
