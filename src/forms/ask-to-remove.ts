import type { Details } from "../engine/core/problems.ts";
import { t } from "../platform/text.ts";
import { ask } from "./form-dialog.ts";

/** Asks before something of the user's goes, in the words under `Remove.<what>`. */
export async function askToRemove(
  what: "replaced" | "action" | "game" | "draft" | "encounter",
  details: Details,
  rulesetId?: string,
): Promise<boolean> {
  const answer = await ask({
    title: t(`Remove.${what}.title`, details),
    intro: t(`Remove.${what}.text`, details),
    rulesetId,
    confirm: { label: t(`Remove.${what}.confirm`), icon: "fa-check" },
    controls: () => [],
  });
  return answer !== null;
}
