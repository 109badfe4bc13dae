import { skillListSetting } from "../characters/skill-list.ts";
import { SkillModel } from "../characters/skill.ts";
import { rulesetName } from "../contract/names.ts";
import { isOfKind } from "../contract/registry.ts";
import { isSame } from "../engine/core/changes.ts";
import { type Control, type FormValues, textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { itemModel } from "../items/item.ts";
import { copyOf, type Data, draftItem, type ItemData, withValues } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { htmlFromText, t, textFromHtml } from "../platform/text.ts";
import type { CampaignList } from "./campaign-list.ts";

/** Lists a skill from anywhere, without what its holder had put into it. */
export async function addSkill(list: CampaignList, item: Item.Implementation): Promise<void> {
  const skill = itemModel(item);
  if (!(skill instanceof SkillModel) || !isOfKind(item, list.itemKind)) {
    throw new Refusal("List.notASkill", { item: item.name, ruleset: rulesetName(list.ruleset.id) });
  }
  const blank = list.newEntry(item.name).system ?? {};
  const personal = Object.fromEntries(skill.personalFields.map((field) => [`system.${field}`, blank[field]]));
  await skillListSetting(list.ruleset).edit([{ kind: "put", skill: withValues(copyOf(item), personal) }]);
}

function definitionControls(data: ItemData): Control[] {
  const skill = itemModel(draftItem(data));
  const personal = skill instanceof SkillModel ? skill.personalFields.map((field) => `system.${field}`) : [];
  return skill?.controls().filter(({ name }) => !personal.includes(name)) ?? [];
}

/** Edits the skill with this key, or makes a new one. A skill keeps its key whatever it is renamed to. */
export async function askAboutSkill(list: CampaignList, key?: string): Promise<void> {
  const listed = list.entries.find((entry) => entry.key === key)?.data;
  const base = listed ?? list.newEntry(t("Sheet.new"));
  const description = textFromHtml(String(base.system?.description));
  const fieldsIn = (values: FormValues) =>
    Object.fromEntries(Object.entries(values).filter(([name]) => name.startsWith("system.")));

  // Only what was changed is saved, which spares a description's formatting and another GM's edits.
  const changesIn = (values: FormValues): Data => {
    const typed = textIn(values, "description");
    const given = Object.entries({ ...fieldsIn(values), name: textIn(values, "name") });
    return {
      ...Object.fromEntries(given.filter(([path, value]) => !isSame(value, foundry.utils.getProperty(base, path)))),
      ...(typed !== description && { "system.description": htmlFromText(typed) }),
    };
  };
  const skillFrom = (values: FormValues): ItemData => {
    const name = textIn(values, "name");
    if (!name) throw new Refusal("Drop.nameItem");
    const skill = listed ?? list.newEntry(name);
    if (!listed && list.entries.some((entry) => entry.key === skill.system?.key))
      throw new Refusal("List.listed", { name });
    return withValues(skill, changesIn(values));
  };
  const values = await ask({
    title: listed?.name ?? t("List.newSkill"),
    rulesetId: list.ruleset.id,
    width: 500,
    confirm: { label: t("Menu.save"), icon: "fa-floppy-disk" },
    controls: (entered) => [
      { kind: "text", name: "name", label: t("Sheet.name"), value: listed?.name ?? "" },
      ...definitionControls(withValues(base, fieldsIn(entered))),
      { kind: "textarea", name: "description", label: t("Sheet.description"), value: description },
    ],
    preview: (entered) => ({ lines: [t("List.key", { key: String(skillFrom(entered).system?.key) })] }),
  });
  if (!values) return;
  await skillListSetting(list.ruleset).edit([
    key && listed ? { kind: "change", key, values: changesIn(values) } : { kind: "put", skill: skillFrom(values) },
  ]);
}

export async function askToReset({ ruleset }: CampaignList): Promise<void> {
  const label = t("List.reset");
  const confirm = { label, icon: "fa-rotate-left" };
  if (await ask({ title: label, rulesetId: ruleset.id, intro: t("List.resetHint"), confirm, controls: () => [] })) {
    await skillListSetting(ruleset).edit([{ kind: "setAside" }]);
  }
}
