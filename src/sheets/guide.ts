import type { ActorModel } from "../characters/actor.ts";
import { warningTexts } from "../contract/names.ts";
import { keyFromData } from "../platform/language.ts";
import { t, term } from "../platform/text.ts";

/** The steps of making a character, with what is left to do. */
export function guideView(actor: ActorModel) {
  const { id } = actor.ruleset;
  const steps = actor.creationSteps();
  const stepName = (key: string) => term(id, keyFromData(`Step.${key}.label`));
  const next = steps.find(({ done }) => !done);
  return {
    steps: steps.map(({ key, done, budget, warnings }, index) => ({
      number: index + 1,
      label: stepName(key),
      done,
      isNext: key === next?.key,
      warns: warnings.length > 0,
      budget: budget && t("Guide.budget", { spent: budget.spent, total: budget.total }),
    })),
    left: steps.flatMap(({ key, done }) => (done ? [] : stepName(key))).join(", "),
    hint:
      next &&
      term(id, keyFromData(`Step.${next.key}.hint`), { left: next.budget ? next.budget.total - next.budget.spent : 0 }),
    warnings: steps.flatMap(({ key, warnings }) =>
      warningTexts(id, warnings).map((text) => t("Guide.warning", { step: stepName(key), text })),
    ),
  };
}
