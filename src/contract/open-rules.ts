import { flagsOf, openSheet } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import type { Ruleset } from "./ruleset.ts";

export async function openRules({ id, rulesPack = "" }: Ruleset): Promise<void> {
  const entries: unknown[] = (await game.packs.get(rulesPack)?.getDocuments()) ?? [];
  const rules = entries.find((entry) => entry instanceof JournalEntry && flagsOf(entry).ruleset === id);
  if (!(rules instanceof JournalEntry)) throw new Refusal("Sheet.noRules");
  openSheet(rules);
}
