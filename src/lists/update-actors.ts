import type { ActorModel } from "../characters/actor.ts";
import { actorModel } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import type { SkillModel } from "../characters/skill.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { sum } from "../engine/core/numbers.ts";
import type { Control, FormValues } from "../forms/controls.ts";
import { ask, type FormPreview } from "../forms/form-dialog.ts";
import { actorWrites } from "../history/actor-writes.ts";
import { everyActor, findActor, updateItems, type ItemData } from "../platform/documents.ts";
import { createWithIds } from "../platform/ids.ts";
import type { TextKey } from "../platform/language.ts";
import { inform } from "../platform/notify.ts";
import { t, textFromHtml } from "../platform/text.ts";
import { earlierSkills, planActor, type Departure, type UpdateChoices } from "./actor-plan.ts";
import { shortened, valueText } from "./wording.ts";
import { writePlan } from "./write-plan.ts";

export function actorsOf(ruleset: Ruleset): ActorModel[] {
  return everyActor()
    .flatMap((actor) => actorModel(actor) ?? [])
    .filter((model) => model.ruleset === ruleset);
}

function choicesIn({ remove, replace }: FormValues): UpdateChoices {
  return { removesUnlisted: remove === true, replacesOwn: replace === true };
}

function departureText(skill: SkillModel, { field, held, listed }: Departure): string {
  if (field === "img") return t("List.ownPicture");
  const control = skill.controls().find(({ name }) => name === `system.${field}`);
  const column = skill.ruleset?.listColumns.skills.find((candidate) => candidate.field === field);
  const inWords = (value: unknown) => {
    const choice = control?.kind === "select" ? control.choices.find((one) => one.value === value) : undefined;
    return valueText(field === "description" ? textFromHtml(String(value)) : (choice?.label ?? value));
  };
  return t("List.ownValue", {
    field: control?.label ?? column?.name ?? field,
    held: inWords(held),
    listed: inWords(listed),
  });
}

function preview(ruleset: Ruleset, earlier: ItemData[], choices: UpdateChoices): FormPreview {
  const plans = actorsOf(ruleset).map((actor) => planActor(actor, earlier, choices));
  const skills = plans.flatMap((plan) => plan.skills);
  const lines = skills.flatMap(({ skill, own, notes }) => {
    const fields = own.map((departure) => departureText(skill, departure)).join("; ");
    const owned = own.length ? [t(choices.replacesOwn ? "List.losesOwn" : "List.keepsOwn", { fields })] : [];
    const whose = { actor: skill.parent.actor?.name ?? "", skill: skill.label };
    return [...owned, ...notes].map((text) => t("List.aboutSkill", { ...whose, text }));
  });
  const summary = t("List.updateSummary", {
    added: sum(plans.map(({ added }) => added.length)),
    changed: skills.filter(({ update }) => update).length,
    removed: sum(plans.map(({ removed }) => removed.length)),
  });
  // An unlinked token repeats what is said of its actor.
  return { template: "apps/list-update", context: { summary, lines: shortened([...new Set(lines)]) } };
}

export function updateActor(actor: Actor.Implementation, ruleset: Ruleset, choices = choicesIn({})): Promise<void> {
  return writePlan(
    async () => {
      const [earlier] = await Promise.all([earlierSkills(ruleset), loadSkillList(ruleset)]);
      const model = actorModel(findActor(actor.uuid));
      const { skills = [], added = [], removed = [] } = model ? planActor(model, earlier, choices) : {};
      return { added, removed, updates: skills.flatMap(({ update }) => (update ? [update] : [])) };
    },
    async ({ added, removed, updates }) => {
      await updateItems(actor, updates);
      await createWithIds(added, actor);
      if (removed.length) await actor.deleteEmbeddedDocuments("Item", removed);
    },
  );
}

/** Brings every actor's skills in line with the list. Ranks stay, and so do a holder's own changes unless the GM says. */
export async function askToUpdateActors(ruleset: Ruleset): Promise<void> {
  const [earlier] = await Promise.all([earlierSkills(ruleset), loadSkillList(ruleset)]);
  const hasOwn = actorsOf(ruleset).some((actor) =>
    planActor(actor, earlier, choicesIn({})).skills.some(({ own }) => own.length),
  );
  const option = (name: string, words: TextKey): Control => ({ kind: "switch", name, label: t(words), value: false });
  const label = t("List.updateActors");
  const values = await ask({
    title: label,
    rulesetId: ruleset.id,
    intro: t("List.updateHint"),
    width: 520,
    confirm: { label, icon: "fa-arrows-rotate" },
    controls: () => [
      option("remove", "List.removeUnlisted"),
      ...(hasOwn ? [option("replace", "List.replaceOwn")] : []),
    ],
    preview: (entered) => preview(ruleset, earlier, choicesIn(entered)),
  });
  if (!values) return;
  await updateActors(ruleset, choicesIn(values));
  inform(t("List.actorsUpdated"));
}

export async function updateActors(ruleset: Ruleset, choices = choicesIn({})): Promise<void> {
  // The world's actors come first, so an unlinked token is left with only what it has changed for itself.
  for (const { parent } of actorsOf(ruleset))
    await actorWrites.run(parent.uuid, () => updateActor(parent, ruleset, choices));
}
