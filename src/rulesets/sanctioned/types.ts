import type { GradedCard } from "../../contract/card-parts.ts";
import type { CheckOptions, CheckPlan } from "../../contract/check.ts";
import type { RulesetTypes } from "../../contract/types.ts";
import * as engine from "../../engine/sanctioned/index.ts";
import type { Control } from "../../forms/controls.ts";
import type { RulesetWords } from "../../platform/language.ts";
import type { SanctionedActor } from "./actors.ts";
import type { CardExtra } from "./card.ts";
import type english from "./lang/en.json";

declare module "../../platform/language.ts" {
  interface LanguageFiles {
    sanctioned: typeof english;
  }
}

export interface SanctionedTypes extends RulesetTypes {
  id: "sanctioned";
  words: RulesetWords<typeof english, "sanctioned">;
  actor: SanctionedActor;
  check: engine.Check;
  result: engine.CheckOutcome;
  option:
    | "difficulty"
    | "level"
    | "rank"
    | "rankBonus"
    | "attributeBonus"
    | "bonusDice"
    | "automaticFailure"
    | "opposedBy"
    | "substitute"
    | "extraDamage"
    | "lighting"
    | engine.HindranceKey;
  extra: CardExtra;
}

export type Options = CheckOptions<SanctionedTypes["option"]>;
export type Plan = CheckPlan<SanctionedTypes> & { controls: Control[] };
export type Card = GradedCard<SanctionedTypes>;
