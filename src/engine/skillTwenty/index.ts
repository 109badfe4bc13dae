import { d20 } from "../core/d20.ts";

export const mechanic = d20;
export const { grades, startingDice, extraDiceDue, markDice, resolve, roll, odds, isSuccess } = d20;
export { abilityModifier, passiveValue } from "../core/d20.ts";

export * from "./abilities.ts";
export * from "./advancement.ts";
export * from "./checks.ts";
export * from "./combat.ts";
export * from "./creation.ts";
export * from "./finish.ts";
export * from "./health.ts";
export * from "./list-columns.ts";
export * from "./quick-npc.ts";
export * from "./settings.ts";
export * from "./skill-list.ts";
export * from "./skills.ts";
export * from "./stat-block/equip.ts";
export * from "./stat-block/format.ts";
export * from "./stat-block/parse.ts";
export * from "./stat-block/warnings.ts";
export { findItem } from "./stat-block/stat-block.ts";
export type { LineItem, LineSkill, StatBlock } from "./stat-block/stat-block.ts";
export * from "./tiers.ts";
