import { SkillModel } from "../characters/skill.ts";
import { followSkill } from "../effects/follow-skill.ts";
import { adjustField, record, setField } from "../history/steps.ts";
import { itemModel } from "../items/item.ts";
import { update } from "../platform/documents.ts";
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
  const data = model?.updateFor(path, value) ?? { [path]: value };
  const [only, ...others] = Object.entries(data);
  await (only && !others.length ? setField(document, ...only) : update(document, data));
  const owner = model?.parent.actor;
  if (owner && skillKeyOf(document) !== keyBefore) await followSkill(owner, keyBefore, skillKeyOf(document));
}

export function stepField(document: Actor.Implementation | Item.Implementation, path: string, by: number) {
  const model = itemModel(document);
  const [owner, changes] = [model?.parent.actor, model?.stepChanges?.(path, by)];
  return owner && changes ? record(owner, { changes }) : adjustField(document, path, by);
}
