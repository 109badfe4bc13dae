import { flagsOf, openSheet } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import type { Ruleset } from "./ruleset.ts";

export function hasRules(ruleset: Ruleset): boolean {
  return !!ruleset.rulesPack || !!ruleset.showRules;
}

export async function openRules(ruleset: Ruleset): Promise<void> {
  if (ruleset.showRules) {
    await ruleset.showRules();
    return;
  }
  const { id, rulesPack = "" } = ruleset;
  const entries: unknown[] = (await game.packs.get(rulesPack)?.getDocuments()) ?? [];
  const rules = entries.find((entry) => entry instanceof JournalEntry && flagsOf(entry).ruleset === id);
  if (!(rules instanceof JournalEntry)) throw new Refusal("Sheet.noRules");
  openSheet(rules);
}
