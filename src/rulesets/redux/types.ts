import type { GradedCard } from "../../contract/card-parts.ts";
import type { CheckOptions, CheckPlan } from "../../contract/check.ts";
import type { RulesetTypes } from "../../contract/types.ts";
import * as engine from "../../engine/redux/index.ts";
import type { RulesetWords } from "../../platform/language.ts";
import type { ReduxActor } from "./actors.ts";
import type { WeaponProfile } from "./checks.ts";
import type english from "./lang/en.json";

declare module "../../platform/language.ts" {
  interface LanguageFiles {
    redux: typeof english;
  }
}

export interface ReduxTypes extends RulesetTypes {
  id: "redux";
  words: RulesetWords<typeof english, "redux">;
  actor: ReduxActor;
  check: engine.Check;
  result: engine.Outcome;
  option: "skill" | "stat" | "modes" | "penaltyDice" | "circumstance" | "gut" | "classic" | "range";
  profile: WeaponProfile;
}

export type Options = CheckOptions<ReduxTypes["option"]>;
export type Plan = CheckPlan<ReduxTypes>;
export type Card = GradedCard<ReduxTypes>;
