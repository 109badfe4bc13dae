import type { Difficulty } from "../core/mechanic.ts";
import { totalOf, withoutZeros } from "../core/parts.ts";
import type { Part } from "../core/parts.ts";
import type { Build, Character } from "./character.ts";
import { armourPenalty, meetsRequirement } from "./gear.ts";
import { disciplineKey, disciplineOf } from "./grid.ts";
import type { Ability, DisciplineKey } from "./grid.ts";
import { baseRank } from "./ranks.ts";
import type { Tier } from "./ranks.ts";
import { cascadeInto, woundsOn } from "./wounds.ts";

export const DIFFICULTIES: readonly Difficulty[] = [
  { key: "easy", target: 15 },
  { key: "medium", target: 20 },
];

export const INITIATIVE_DISCIPLINE: DisciplineKey = "dexUse";

const MINIMUM_STATE_SCORE = 1;

export function rankOf(build: Build, ability: Ability, tier: Tier): number {
  return baseRank(tier, build.level) + build.abilities[ability][tier];
}

export function tierOf(character: Character, key: DisciplineKey): Tier {
  return character.disciplines.includes(key) && meetsRequirement(key, character.gear) ? "primary" : "secondary";
}

/** What wounds and armour take from every skill of an ability. */
export function penaltyParts({ wounds, gear }: Character, ability: Ability): Part[] {
  const tracks = cascadeInto(ability);
  return withoutZeros([
    ...tracks.map((track) => ({ key: `${track}Wounds`, value: -woundsOn(wounds, track) })),
    { key: "armour", value: tracks.includes("dex") ? -armourPenalty(gear) : 0 },
  ]);
}

/**
 * A cell of the grid: the modifier of a roll or, for a state, the score, which wounds never lower.
 * `swapped` lends its bonus in place of the discipline's own ability.
 */
export function disciplineParts(character: Character, key: DisciplineKey, swapped?: Ability): Part[] {
  const { ability, aspect } = disciplineOf(key);
  const { magic } = character.abilities[ability];
  const { value } = character.abilities[swapped ?? ability];
  const tier = tierOf(character, key);
  const skill = [
    { key: `${tier}Ranks`, value: rankOf(character, ability, tier) },
    ...withoutZeros([
      { key: swapped ?? ability, value },
      { key: "magic", value: magic },
      ...(character.bonuses[key] ?? []),
    ]),
  ];
  if (aspect !== "state") return [...skill, ...penaltyParts(character, ability)];

  const score = [...skill, ...withoutZeros([{ key: "stateBonus", value: character.stateBonus }])];
  const shortfall = MINIMUM_STATE_SCORE - totalOf(score);
  return shortfall > 0 ? [...score, { key: "stateMinimum", value: shortfall }] : score;
}

export function disciplineTotal(character: Character, key: DisciplineKey): number {
  return totalOf(disciplineParts(character, key));
}

/** How many wounds on a track bring on its state. */
export function stateScore(character: Character, track: Ability): number {
  return disciplineTotal(character, disciplineKey(track, "state"));
}
