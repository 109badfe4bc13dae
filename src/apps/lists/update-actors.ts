import { ask } from "../../actions/forms/form-dialog.ts";
import { actorWrites, writeEdit } from "../../actions/write-changes.ts";
import { isSame } from "../../engine/core/changes.ts";
import { sum } from "../../engine/core/numbers.ts";
import type { ActorModel } from "../../models/actor.ts";
import { actorModel } from "../../models/owner.ts";
import type { Ruleset } from "../../models/ruleset.ts";
import { listedSkill, listedSkills, loadSkillList } from "../../models/skill-list.ts";
import type { SkillModel } from "../../models/skill.ts";
import { copyOf, draftItem, everyActor, requireId, sourceOf, type Data } from "../../platform/documents.ts";
import { inform } from "../../platform/notify.ts";
import { t, textFromHtml } from "../../platform/text.ts";

/** The server tidies the markup of an actor's items and not that of a setting, so only a description's words count. */
function comparable(field: string, value: unknown): unknown {
  return field === "description" ? textFromHtml(String(value)) : value;
}

/** The name, picture and definition as listed, where they differ. Whatever is the holder's own is left out. */
function refreshed(held: SkillModel, listed: SkillModel): Data[] {
  const [have, want] = [sourceOf(held.parent), sourceOf(listed.parent)];
  const own = [...held.personalFields, "gmNotes"];
  const fields = Object.entries(want.system ?? {}).filter(
    ([field, value]) =>
      !own.includes(field) && !isSame(comparable(field, value), comparable(field, have.system?.[field])),
  );
  const isCurrent = !fields.length && have.name === want.name && have.img === want.img;
  return isCurrent ? [] : [{ _id: have._id, name: want.name, img: want.img, system: Object.fromEntries(fields) }];
}

function isUntouched(held: SkillModel): boolean {
  const { name, type, system } = sourceOf(held.parent);
  const blank = sourceOf(draftItem({ name, type })).system;
  return held.personalFields.every((field) => isSame(system?.[field], blank?.[field]));
}

function planFor(actor: ActorModel, removesUnlisted: boolean) {
  const { ruleset } = actor;
  const held = [...actor.heldSkills.values()];
  const heldKeys = new Set(held.map(({ key }) => key));
  const holdsAll = actor.isCharacter && ruleset.charactersHoldAllSkills;
  const missing = holdsAll ? listedSkills(ruleset).filter(({ key }) => !heldKeys.has(key)) : [];
  const lastSort = held.at(-1)?.parent.sort ?? 0;
  return {
    items: held.flatMap((skill) => {
      const listed = listedSkill(ruleset, skill.key);
      return listed ? refreshed(skill, listed) : [];
    }),
    newItems: missing.map(({ parent }, index) => ({
      ...copyOf(parent),
      sort: lastSort + (index + 1) * CONST.SORT_INTEGER_DENSITY,
    })),
    removed:
      holdsAll && removesUnlisted ? held.filter((skill) => !listedSkill(ruleset, skill.key) && isUntouched(skill)) : [],
  };
}

/** Brings every actor's skills in line with the list. No rank is ever lost. */
export async function askToUpdateActors(ruleset: Ruleset): Promise<void> {
  await loadSkillList(ruleset);
  const actors = () =>
    everyActor()
      .flatMap((actor) => actorModel(actor) ?? [])
      .filter((model) => model.ruleset === ruleset);
  const label = t("List.updateActors");
  const values = await ask({
    title: label,
    ruleset: ruleset.id,
    intro: t("List.updateHint"),
    confirm: { label, icon: "fa-arrows-rotate" },
    controls: () => [{ kind: "switch", name: "remove", label: t("List.removeUnlisted"), value: false }],
    preview({ remove }) {
      const plans = actors().map((actor) => planFor(actor, remove === true));
      const count = (part: "items" | "newItems" | "removed") => sum(plans.map((plan) => plan[part].length));
      return {
        lines: [
          t("List.updateSummary", { added: count("newItems"), changed: count("items"), removed: count("removed") }),
        ],
      };
    },
  });
  if (!values) return;
  // The world's actors come first, so an unlinked token is left with only what it has changed for itself.
  for (const { parent } of actors()) {
    await actorWrites.run(parent.uuid, async () => {
      const current = actorModel(parent);
      if (!current) return;
      const { removed, ...edit } = planFor(current, values.remove === true);
      await writeEdit(parent, edit);
      if (removed.length)
        await parent.deleteEmbeddedDocuments(
          "Item",
          removed.map((skill) => requireId(skill.parent)),
        );
    });
  }
  inform(t("List.actorsUpdated"));
}
