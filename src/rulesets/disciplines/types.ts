import type { GradedCard } from "../../contract/card-parts.ts";
import type { CheckOptions, CheckPlan } from "../../contract/check.ts";
import type { RulesetTypes } from "../../contract/types.ts";
import type { D20Outcome } from "../../engine/core/d20.ts";
import type { Control } from "../../forms/controls.ts";
import type { RulesetWords } from "../../platform/language.ts";
import type { DisciplinesActor } from "./actors.ts";
import type { Profile } from "./attack-wounds.ts";
import type { CastingDice, SpellCheck } from "./casting.ts";
import type english from "./lang/en.json";

declare module "../../platform/language.ts" {
  interface LanguageFiles {
    disciplines: typeof english;
  }
}

export interface DisciplinesTypes extends RulesetTypes {
  id: "disciplines";
  words: RulesetWords<typeof english, "disciplines">;
  actor: DisciplinesActor;
  check: SpellCheck;
  result: D20Outcome;
  option: "fear" | "take" | "lethal" | "fullEffect" | "approach" | "cap";
  profile: Profile;
  extra: CastingDice;
}

export type Options = CheckOptions<DisciplinesTypes["option"]>;
export type Plan = CheckPlan<DisciplinesTypes> & { controls: Control[] };
export type Card = GradedCard<DisciplinesTypes>;
