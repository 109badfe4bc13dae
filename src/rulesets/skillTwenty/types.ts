import type { CheckOptions, CheckPlan } from "../../contract/check.ts";
import type { RulesetTypes } from "../../contract/types.ts";
import type { D20Check, D20Outcome } from "../../engine/core/d20.ts";
import type { RulesetWords } from "../../platform/language.ts";
import type { SkillTwentyActor } from "./actors.ts";
import type { WeaponProfile } from "./checks.ts";
import type english from "./lang/en.json";

declare module "../../platform/language.ts" {
  interface LanguageFiles {
    skillTwenty: typeof english;
  }
}

export interface SkillTwentyTypes extends RulesetTypes {
  id: "skillTwenty";
  words: RulesetWords<typeof english, "skillTwenty">;
  actor: SkillTwentyActor;
  check: D20Check;
  result: D20Outcome;
  option: "advantages" | "disadvantages" | "take" | "npcTakesTen";
  profile: WeaponProfile;
}

export type Options = CheckOptions<SkillTwentyTypes["option"]>;
export type Plan = CheckPlan<SkillTwentyTypes>;
