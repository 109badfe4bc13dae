import type { ActorModel } from "../characters/actor.ts";
import type { StepResult } from "../contract/activity.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { StepDraft } from "../history/history.ts";
import { keyFromData } from "../platform/language.ts";
import { term } from "../platform/text.ts";

export function ledgerText(
  ruleset: Ruleset,
  { code = "", details = {}, activity }: StepDraft,
  made: StepResult<ActorModel>,
): string {
  const inWords = ruleset.activities.find(({ id }) => id === activity)?.wording?.(details, made);
  return term(ruleset.id, keyFromData(`Ledger.${code}`), { ...details, ...inWords });
}
