import type { CheckOptions, CheckPlan } from "../../contract/check.ts";
import type { RulesetTypes } from "../../contract/types.ts";
import type { D20Check, D20Outcome } from "../../engine/core/d20.ts";
import type { Control } from "../../forms/controls.ts";
import type { RulesetWords } from "../../platform/language.ts";
import type { SimpleTwentyActor } from "./actors.ts";
import type english from "./lang/en.json";

declare module "../../platform/language.ts" {
  interface LanguageFiles {
    simpleTwenty: typeof english;
  }
}

export interface SimpleTwentyTypes extends RulesetTypes {
  id: "simpleTwenty";
  words: RulesetWords<typeof english, "simpleTwenty">;
  actor: SimpleTwentyActor;
  check: D20Check;
  result: D20Outcome;
  option: "take" | "focus" | "situational";
}

export type Options = CheckOptions<SimpleTwentyTypes["option"]>;
export type Plan = CheckPlan<SimpleTwentyTypes> & { controls: Control[] };
