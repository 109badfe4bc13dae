import { flagsOf, openSheet } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { SYSTEM_ID } from "../platform/system.ts";
import type { Ruleset } from "./ruleset.ts";

export async function openRules({ id }: Ruleset): Promise<void> {
  const entries: unknown[] = (await game.packs.get(`${SYSTEM_ID}.rules`)?.getDocuments()) ?? [];
  const rules = entries.find((entry) => entry instanceof JournalEntry && flagsOf(entry).ruleset === id);
  if (!(rules instanceof JournalEntry)) throw new Refusal("Sheet.noRules");
  openSheet(rules);
}
