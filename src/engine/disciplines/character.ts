import { recordOf } from "../core/numbers.ts";
import type { Part } from "../core/parts.ts";
import type { Gear } from "./gear.ts";
import { ABILITIES } from "./grid.ts";
import type { Ability, DisciplineKey } from "./grid.ts";
import type { Wound } from "./wounds.ts";

export interface AbilityRow {
  /** The ability's bonus. There are no scores. */
  value: number;
  magic: number;
  /** Spare points put into the primary skill. */
  primary: number;
  /** Spare points put into the secondary skill. */
  secondary: number;
}

/** What a player chooses. */
export interface Build {
  level: number;
  abilities: Record<Ability, AbilityRow>;
  disciplines: readonly DisciplineKey[];
  /** Feats awarded. Each buys a discipline or Dodge. */
  feats: number;
  dodge: boolean;
}

export interface Character extends Build {
  gear: Gear;
  wounds: readonly Wound[];
  /** Whatever else adds to a discipline, such as effects. */
  bonuses: Partial<Record<DisciplineKey, readonly Part[]>>;
  /** The campaign's flat bonus to every state score. */
  stateBonus: number;
}

type Given = Partial<Omit<Character, "abilities">> & { abilities?: Partial<Record<Ability, Partial<AbilityRow>>> };

/** An unhurt, unequipped level 1 human, but for what is given. */
export function newCharacter({ abilities = {}, ...given }: Given = {}): Character {
  return {
    level: 1,
    abilities: recordOf(ABILITIES, (key) => ({ value: 0, magic: 0, primary: 0, secondary: 0, ...abilities[key] })),
    disciplines: [],
    feats: 0,
    dodge: false,
    gear: { armour: [], weapons: [] },
    wounds: [],
    bonuses: {},
    stateBonus: 0,
    ...given,
  };
}
