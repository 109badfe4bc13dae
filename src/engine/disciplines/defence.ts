import { d20, naturalResults } from "../core/d20.ts";
import type { D20Check } from "../core/d20.ts";
import { totalOf, withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import type { Character } from "./character.ts";
import { disciplineKey } from "./grid.ts";
import type { Ability } from "./grid.ts";
import { disciplineParts } from "./skills.ts";
import { trackOf } from "./states.ts";
import { causedBy, woundsOn } from "./wounds.ts";

const COMBAT_DEFENCES = ["str", "con", "dex"] as const;
export const DEFENCE_CHOICES = ["best", ...COMBAT_DEFENCES] as const;
export type DefenceChoice = (typeof DEFENCE_CHOICES)[number];

/** What a character's Charisma wounds do to a combat roll. */
export const FEARS = ["none", "penalty", "bonus"] as const;
export type Fear = (typeof FEARS)[number];

export type Stance = "takeTen" | "roll" | "dodge";

const TEN = 10;

export function usualFear({ wounds }: Character, opponents: readonly string[]): Fear {
  return opponents.some((opponent) => woundsOn(causedBy(wounds, opponent), "cha") > 0) ? "penalty" : "none";
}

/** Empty for a Charisma roll, which the cascade has lowered already. */
export function fearParts({ wounds }: Character, ability: Ability, fear: Fear): Part[] {
  if (fear === "none" || ability === "cha") return [];
  return withoutZeros([{ key: "fear", value: woundsOn(wounds, "cha") * (fear === "bonus" ? 1 : -1) }]);
}

/** The ability that meets a weapon. */
export function combatDefence(character: Character, choice: DefenceChoice = "best"): Ability {
  if (choice !== "best") return choice;
  const total = (ability: Ability) => totalOf(disciplineParts(character, disciplineKey(ability, "defense")));
  return COMBAT_DEFENCES.reduce((best, ability) => (total(ability) > total(best) ? ability : best));
}

/** The modifier of a defence against a weapon or a spell. */
export function defenceParts(defender: Character, ability: Ability, attacker = ""): Part[] {
  return [
    ...disciplineParts(defender, disciplineKey(ability, "defense")),
    ...fearParts(defender, ability, usualFear(defender, [attacker])),
  ];
}

export function stanceOf(defender: Character, defendersRoll: boolean): Stance {
  if (trackOf(defender, "cha").full) return "takeTen";
  if (defendersRoll) return "roll";
  return defender.dodge ? "dodge" : "takeTen";
}

/** What is added to the defence modifier. `rolled` is the defender's die, or this round's Dodge die. */
export function stancePart(stance: Stance, rolled = TEN): Part {
  if (stance === "roll") return { key: "defenceRoll", value: rolled };
  return stance === "dodge" && rolled > TEN ? { key: "dodge", value: rolled } : { key: "base", value: TEN };
}

/** Every equally likely defence total of one who has yet to roll. */
export function defenceSpread(stance: Stance, check: D20Check): number[] {
  return naturalResults(d20.startingDice(check)).map((rolled) => stancePart(stance, rolled).value + check.modifier);
}
