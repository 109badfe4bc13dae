import { campaignLists } from "../characters/campaign-lists.ts";
import { offeredRulesets, rulesetWithLines } from "../contract/campaign.ts";
import { warningTexts } from "../contract/names.ts";
import type { NpcLine } from "../contract/npcs.ts";
import { allRulesets } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { requireText } from "../engine/core/problems.ts";
import { textIn } from "../forms/controls.ts";
import { ask, type FormPreview } from "../forms/form-dialog.ts";
import { explain, Refusal, warn } from "../platform/notify.ts";
import { t, term } from "../platform/text.ts";
import { createNpcs, draftNpc, vitalsOf } from "./create.ts";

/** Working out an NPC's figures means building it, which is too slow to do for a long list on every keystroke. */
const LINES_WITH_FIGURES = 12;

async function reader() {
  const ruleset = rulesetWithLines([...offeredRulesets(), ...allRulesets()]);
  if (!ruleset) throw new Refusal("Npc.noLines");
  const lists = await campaignLists(ruleset);
  return { ruleset, read: (text: string) => ruleset.readNpcLines?.(text, lists) ?? [] };
}

function npcsIn(lines: readonly NpcLine[]) {
  return lines.flatMap((line) => ("npc" in line ? line.npc : []));
}

function preview(ruleset: Ruleset, lines: readonly NpcLine[]): FormPreview {
  const rows = lines.map((line, index) =>
    "npc" in line
      ? {
          readAs: line.readAs,
          figures: index < LINES_WITH_FIGURES ? vitalsOf(draftNpc(ruleset, line.npc)) : "",
          warnings: warningTexts(ruleset.id, line.warnings),
        }
      : { fault: t("Npc.lineFault", { line: line.number, reason: explain(line.error, ruleset.id) }) },
  );
  return {
    template: "apps/npc-lines",
    context: { rows },
    blocks: !lines.length || npcsIn(lines).length < lines.length,
  };
}

/** For macros: makes an NPC of each line, or none if any line cannot be read. */
export async function createNpcsFromLines(text: string): Promise<Actor.Implementation[]> {
  const { ruleset, read } = await reader();
  const lines = read(requireText("text", text));
  for (const line of lines) if ("error" in line) throw line.error;
  const doubts = lines.flatMap((line) =>
    "npc" in line
      ? warningTexts(ruleset.id, line.warnings).map((text) => t("Npc.warning", { name: line.npc.name, text }))
      : [],
  );
  if (doubts.length) warn(doubts.join(" "));
  return createNpcs(ruleset, npcsIn(lines));
}

export async function askForNpcLines(): Promise<void> {
  const { ruleset, read } = await reader();
  const hint = term(ruleset.id, "npcLineHint");
  const values = await ask({
    title: t("Tool.npcLine"),
    rulesetId: ruleset.id,
    width: 620,
    confirm: { label: t("Npc.create"), icon: "fa-user-plus" },
    controls: () => [{ kind: "textarea", name: "lines", label: t("Npc.lines"), hint, value: "" }],
    preview: (entered) => preview(ruleset, read(textIn(entered, "lines"))),
  });
  if (values) await createNpcs(ruleset, npcsIn(read(textIn(values, "lines"))));
}
