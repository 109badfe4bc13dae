export {
  alternativesTo,
  CLASSIC_DIFFICULTIES,
  DIFFICULTIES,
  EXPLOSION_LIMIT,
  finalTarget,
  GUT_CORRECTIONS,
  MAX_DICE,
  modesWithoutSkill,
  partsOf,
  planOf,
  SIDES,
  TARGET_RANGE,
} from "./check.ts";
export type { Check, Working } from "./check.ts";
export * from "./combat.ts";
export { CLASSIC_STARTING, creationSteps, STARTING, STAT_POINT_RANGE, studyStep } from "./creation.ts";
export type { Build, BuildSkill } from "./creation.ts";
export { resolve, roll } from "./dice.ts";
export type { Outcome } from "./dice.ts";
export * from "./experience.ts";
export { finishCreation } from "./finish.ts";
export { GRADES, isSuccess } from "./grades.ts";
export type { Grade } from "./grades.ts";
export { levelRule } from "./levels.ts";
export { mechanic } from "./mechanic.ts";
export { canCombine, modeBits, MODES } from "./modes.ts";
export type { Mode } from "./modes.ts";
export * from "./quick-npc.ts";
export * from "./odds.ts";
export {
  COMPLEXITIES,
  COMPLEXITY_RANGE,
  deterioration,
  IP_RANGE,
  ipAfter,
  ipForLevel,
  LEVEL_RANGE,
  levelCost,
  levelForIp,
  progressOf,
  rankOf,
  RANKS,
  SKILL_KEYS,
  skillCap,
  skillParts,
  tidy,
} from "./skills.ts";
export type { Progress, Rank, Training } from "./skills.ts";
export * from "./stats.ts";
export * from "./study.ts";
export { listColumns } from "./list-columns.ts";
