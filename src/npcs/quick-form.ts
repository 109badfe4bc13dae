import { campaignLists } from "../characters/campaign-lists.ts";
import { listedSkills } from "../characters/skill-list.ts";
import { SubskillModel } from "../characters/skill.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import type { CampaignLists, NpcData } from "../contract/npcs.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { TOUGHNESSES } from "../engine/core/creation.ts";
import { subskillKey } from "../engine/core/keys.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { type Choice, choicesOf, type Control, type FormValues, textIn } from "../forms/controls.ts";
import { ask, type FormPreview } from "../forms/form-dialog.ts";
import { type ItemData, sourceOf, withSystem } from "../platform/documents.ts";
import type { TermKey } from "../platform/language.ts";
import { Refusal } from "../platform/notify.ts";
import { compareText, t, term } from "../platform/text.ts";
import { createNpcs, draftNpc, vitalsOf } from "./create.ts";

const SKILL_SLOTS = [1, 2, 3];

interface Option extends Choice {
  value: string;
  data: ItemData;
}

/** A skill that takes a subskill is offered once for each that it suggests. */
function skillOptions(ruleset: Ruleset): Option[] {
  return listedSkills(ruleset).flatMap((skill): Option[] => {
    const data = sourceOf(skill.parent);
    const subskills = skill instanceof SubskillModel && skill.awaitsSubskill ? skill.suggestions : [];
    if (!subskills.length) return [{ value: skill.fullKey, label: skill.label, data }];
    return subskills.map((subskill) => ({
      value: subskillKey(skill.key, subskill),
      label: t("Skill.withSubskill", { skill: skill.label, subskill }),
      data: withSystem(data, { subskill }),
    }));
  });
}

/** The questions of one ruleset. Their names carry its id, so that answers do not leak from one to another. */
class QuickForm {
  readonly #skills: Option[];
  readonly #weapons: Option[];

  constructor(
    readonly ruleset: Ruleset,
    readonly lists: CampaignLists,
  ) {
    this.#skills = skillOptions(ruleset).sort((a, b) => compareText(a.label, b.label));
    this.#weapons = lists.weapons.map((data, index) => ({ value: String(index), label: data.name, data }));
  }

  controls(): Control[] {
    const { id } = this.ruleset;
    const pick = (name: string, label: string, options: Option[]): Control => {
      const choices = [{ value: "", label: t("Npc.none") }, ...options.map(({ value, label }) => ({ value, label }))];
      return { kind: "select", name: `${id}-${name}`, label, value: "", choices };
    };
    const choices = choicesOf(TOUGHNESSES, (toughness) => term(id, `Toughness.${toughness}`));
    return [
      { kind: "select", name: "toughness", label: t("Npc.toughness"), value: TOUGHNESSES[0], choices },
      ...SKILL_SLOTS.map((slot) => pick(`skill${slot}`, t("Npc.skill", { slot }), this.#skills)),
      pick("weapon", t("Npc.weapon"), this.#weapons),
    ];
  }

  #picked(values: FormValues): Option[] {
    const keys = new Set(SKILL_SLOTS.map((slot) => values[`${this.ruleset.id}-skill${slot}`]));
    return [...keys].flatMap((key) => this.#skills.find(({ value }) => value === key) ?? []);
  }

  /** Its figures, and how its skills differ from those that were picked. */
  preview(values: FormValues): FormPreview {
    const model = draftNpc(this.ruleset, this.npc(values));
    const held = [...(model?.heldSkills.values() ?? [])];
    const picked = this.#picked(values);
    const added = held.filter(({ fullKey }) => !picked.some(({ value }) => value === fullKey));
    const dropped = picked.filter(({ value }) => !model?.heldSkills.has(value));
    const naming = (key: TermKey, skills: { label: string }[]) =>
      skills.length ? [term(this.ruleset.id, key, { skills: skills.map(({ label }) => label).join(", ") })] : [];
    return { lines: [vitalsOf(model), ...naming("Npc.added", added)], warnings: naming("Npc.dropped", dropped) };
  }

  npc(values: FormValues): NpcData {
    const built = this.ruleset.quickNpc?.({
      toughness: requireChoice("toughness", values.toughness, TOUGHNESSES),
      skills: this.#picked(values).map(({ data }) => data),
      weapon: this.#weapons.find(({ value }) => value === values[`${this.ruleset.id}-weapon`])?.data ?? null,
      listedSkills: this.lists.skills,
    });
    return { system: {}, items: [], ...built, name: textIn(values, "name") || t("Npc.unnamed") };
  }
}

export async function askForQuickNpc(): Promise<void> {
  const forms = await Promise.all(
    offeredRulesets()
      .filter(({ quickNpc }) => quickNpc)
      .map(async (ruleset) => new QuickForm(ruleset, await campaignLists(ruleset))),
  );
  const [first] = forms;
  if (!first) throw new Refusal("Npc.noQuickForm");
  const formFor = (values: FormValues) => forms.find(({ ruleset }) => ruleset.id === values.ruleset) ?? first;
  const choices = choicesOf(
    forms.map(({ ruleset }) => ruleset.id),
    rulesetName,
  );
  const which: Control = {
    kind: "select",
    name: "ruleset",
    label: t("Setting.ruleset.name"),
    value: first.ruleset.id,
    choices,
  };
  const values = await ask({
    title: t("Tool.quickNpc"),
    width: 460,
    confirm: { label: t("Npc.create"), icon: "fa-user-plus" },
    controls: (chosen) => [
      { kind: "text", name: "name", label: t("Sheet.name"), value: "" },
      ...(forms.length > 1 ? [which] : []),
      ...formFor(chosen).controls(),
    ],
    preview: (chosen) => formFor(chosen).preview(chosen),
  });
  if (values) await createNpcs(formFor(values).ruleset, [formFor(values).npc(values)]);
}
