import { campaignLists } from "../characters/campaign-lists.ts";
import { partyAmong, worldPeople } from "../characters/people.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName, warningTexts } from "../contract/names.ts";
import type { NpcLine } from "../contract/npcs.ts";
import { allRulesets, rulesetById } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { isEntryLine, LINE_LIMITS } from "../engine/core/npc-line.ts";
import { requireChoice, requireText, RuleError } from "../engine/core/problems.ts";
import { choicesOf, textIn, type Control, type FormValues } from "../forms/controls.ts";
import { ask, type FormPreview } from "../forms/form-dialog.ts";
import { readOptions } from "../forms/options.ts";
import { explain, Refusal, warn } from "../platform/notify.ts";
import { t, term } from "../platform/text.ts";
import { createNpcs, draftNpc, vitalsOf } from "./create.ts";
import { LineNotation } from "./line-notation.ts";

/** Working out an NPC's figures means building it, which is too slow to do for a long list on every keystroke. */
const LINES_WITH_FIGURES = 12;

type Reader = (text: string) => NpcLine[];

/** A line with an equals sign is in the notation that all rulesets share. Any other is in the ruleset's own. */
async function readerFor(ruleset: Ruleset): Promise<Reader> {
  const [notation, lists] = [await LineNotation.of(ruleset), await campaignLists(ruleset)];
  const read = (line: string, number: number): NpcLine => {
    try {
      return { number, ...notation.read(line) };
    } catch (error) {
      if (error instanceof RuleError) return { number, error };
      throw error;
    }
  };
  return (text) => {
    const lines = text.split(/\r\n?|\n/);
    const isShared = (line: string) => !!line.trim() && (isEntryLine(line) || !ruleset.readNpcLines);
    if (lines.filter(isShared).length > LINE_LIMITS.lines) throw new Refusal("Error.lineTooLong", LINE_LIMITS);
    const own = ruleset.readNpcLines?.(lines.map((line) => (isShared(line) ? "" : line)).join("\n"), lists) ?? [];
    const shared = lines.flatMap((line, index) => (isShared(line) ? read(line, index + 1) : []));
    return [...own, ...shared].sort((a, b) => a.number - b.number);
  };
}

/** The party's ruleset, or else the first on offer. */
function usualRuleset(): Ruleset | undefined {
  const offered = offeredRulesets();
  return partyAmong(worldPeople()).find(({ model }) => offered.includes(model.ruleset))?.model.ruleset ?? offered[0];
}

function rulesetFor(text: string, id: unknown): Ruleset {
  const withOwnNotation = [...offeredRulesets(), ...allRulesets()].find(({ readNpcLines }) => readNpcLines);
  const likely = text.includes("=") ? usualRuleset() : withOwnNotation;
  return rulesetById(
    requireChoice(
      "ruleset",
      id ?? likely?.id,
      allRulesets().map((each) => each.id),
    ),
  );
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
export async function createNpcsFromLines(
  text: string,
  options?: { ruleset?: string },
): Promise<Actor.Implementation[]> {
  const ruleset = rulesetFor(requireText("text", text), readOptions(options).ruleset);
  const lines = (await readerFor(ruleset))(text);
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
  const readers = new Map(
    await Promise.all(offeredRulesets().map(async (each) => [each.id, await readerFor(each)] as const)),
  );
  const usual = usualRuleset()?.id ?? "";
  const idIn = (values: FormValues) => textIn(values, "ruleset", usual);
  const read = (values: FormValues) => readers.get(idIn(values))?.(textIn(values, "lines")) ?? [];
  const choices = choicesOf([...readers.keys()], rulesetName);
  const which: Control = { kind: "select", name: "ruleset", label: t("Setting.ruleset.name"), value: usual, choices };
  const values = await ask({
    title: t("Tool.npcLine"),
    rulesetId: readers.size === 1 ? usual : undefined,
    width: 620,
    confirm: { label: t("Npc.create"), icon: "fa-user-plus" },
    controls: (chosen) => [
      ...(readers.size > 1 ? [which] : []),
      { kind: "textarea", name: "lines", label: t("Npc.lines"), hint: term(idIn(chosen), "npcLineHint"), value: "" },
    ],
    preview: (entered) => preview(rulesetById(idIn(entered)), read(entered)),
  });
  if (values) await createNpcs(rulesetById(idIn(values)), npcsIn(read(values)));
}
