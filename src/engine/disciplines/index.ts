import { d20 } from "../core/d20.ts";

export const mechanic = d20;
export const { resolve, roll, odds } = d20;

export * from "./attack.ts";
export * from "./character.ts";
export * from "./creation.ts";
export * from "./defence.ts";
export * from "./gear.ts";
export * from "./grid.ts";
export * from "./list-columns.ts";
export * from "./ranks.ts";
export * from "./skills.ts";
export * from "./social.ts";
export * from "./spells.ts";
export * from "./states.ts";
export * from "./wounds.ts";
