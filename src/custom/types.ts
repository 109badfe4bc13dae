import type { CheckOptions, CheckPlan } from "../contract/check.ts";
import type { RulesetTypes } from "../contract/types.ts";
import type { GameCheck, GameOutcome } from "../engine/custom/game-mechanic.ts";
import type { CustomActor } from "./actors.ts";

export interface CustomTypes extends RulesetTypes {
  words: Record<"name" | "dice" | "suits", string> & { Grade: Record<string, string> };
  actor: CustomActor;
  check: GameCheck;
  result: GameOutcome;
  option: "skillBonus";
}

export type CustomOptions = CheckOptions<CustomTypes["option"]>;
export type CustomPlan = CheckPlan<CustomTypes>;
