import { rulesetName } from "../contract/names.ts";
import { allRulesets } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { ask } from "../forms/form-dialog.ts";
import { findAdventure, importAdventure, importedJournal, isImported, restoreImport } from "../platform/adventures.ts";
import { openSheet, requireId } from "../platform/documents.ts";
import { inform, Refusal } from "../platform/notify.ts";
import { Queue } from "../platform/queue.ts";
import { t } from "../platform/text.ts";

const imports = new Queue();

async function agreesToReplace({ name }: Adventure.Implementation, rulesetId: string): Promise<boolean> {
  const answer = await ask({
    title: t("Adventure.afresh", { name }),
    intro: t("Adventure.replaces", { name }),
    rulesetId,
    confirm: { label: t("Adventure.replace"), icon: "fa-rotate-left" },
    controls: () => [],
  });
  return answer !== null;
}

/** The GM may also import an adventure from its pack's own window. */
export function followImports(): void {
  Hooks.on("importAdventure", (adventure) => {
    if (allRulesets().some(({ adventurePack }) => adventurePack === adventure.pack))
      void imports.run(requireId(adventure), () => restoreImport(adventure));
  });
}

/** Opens an adventure's journal, and imports it first if need be. It replaces nothing without asking. */
export async function openAdventure(ruleset: Ruleset, id: string, { afresh = false } = {}): Promise<void> {
  const adventure = await findAdventure(ruleset.adventurePack ?? "", id);
  if (!adventure) throw new Refusal("Adventure.missing", { ruleset: rulesetName(ruleset.id) });
  const replaces = await imports.run(id, () =>
    Promise.resolve(isImported(adventure) && (afresh || !importedJournal(adventure))),
  );
  if (replaces && !(await agreesToReplace(adventure, ruleset.id))) return;
  await imports.run(id, async () => {
    if (!replaces && isImported(adventure)) return;
    await importAdventure(adventure);
    inform(t("Adventure.imported", { name: adventure.name }));
  });
  const journal = importedJournal(adventure);
  if (journal) openSheet(journal);
}
