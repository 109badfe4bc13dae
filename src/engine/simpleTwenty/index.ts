import { d20 } from "../core/d20.ts";

export const mechanic = d20;
export const { resolve, roll, odds } = d20;
export { abilityModifier, passiveValue, TAKES } from "../core/d20.ts";
export { damageDealt } from "../core/damage.ts";
export { healthOf } from "../core/hit-points.ts";

export * from "./abilities.ts";
export * from "./armour.ts";
export * from "./attack.ts";
export * from "./bonuses.ts";
export * from "./character.ts";
export * from "./creation.ts";
export * from "./feats.ts";
export * from "./finish.ts";
export * from "./list-columns.ts";
export * from "./quick-npc.ts";
export * from "./skills.ts";
export * from "./statistics.ts";
