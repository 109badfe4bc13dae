import { followSkill } from "../actions/follow-skill.ts";
import { actorWrites } from "../actions/write-changes.ts";
import { itemModel } from "../models/item.ts";
import { SkillModel } from "../models/skill.ts";
import { storedValue, update } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";

/** Blank for anything but a skill. */
export function skillKeyOf({ system }: { system: unknown }): string {
  return system instanceof SkillModel ? system.fullKey : "";
}

export async function saveField(
  document: Actor.Implementation | Item.Implementation,
  path: string,
  value: unknown,
): Promise<void> {
  if (path === "name" && !value) throw new Refusal("Input.blankText", { field: t("Sheet.name") });
  const model = itemModel(document);
  const keyBefore = skillKeyOf(document);
  await update(document, model?.updateFor(path, value) ?? { [path]: value });
  const owner = model?.parent.actor;
  if (owner && skillKeyOf(document) !== keyBefore) await followSkill(owner, keyBefore, skillKeyOf(document));
}

export function stepField(document: Actor.Implementation | Item.Implementation, path: string, by: number) {
  return actorWrites.run(document.uuid, () => {
    const control = itemModel(document)
      ?.controls()
      .find(({ name }) => name === path);
    return saveField(document, path, Number(storedValue(document, path) ?? control?.value) + by);
  });
}
