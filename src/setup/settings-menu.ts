import { rulesetName } from "../contract/names.ts";
import { openRules } from "../contract/open-rules.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { choicesOf, type Control, type FormValues } from "../forms/controls.ts";
import { ask, type FormSpec } from "../forms/form-dialog.ts";
import { keyFromData } from "../platform/language.ts";
import type { Setting } from "../platform/settings.ts";
import { t } from "../platform/text.ts";

function controlFor({ key, shape, value }: Setting<unknown>): Control[] {
  if (shape.kind === "data") return [];
  const words = {
    name: key,
    label: t(keyFromData(`Setting.${key}.name`)),
    hint: t(keyFromData(`Setting.${key}.hint`)),
  };
  if (shape.kind === "switch") return [{ ...words, kind: "switch", value: value === true }];
  if (shape.kind === "number") return [{ ...words, ...shape, value: Number(value) }];
  return [
    {
      ...words,
      kind: "select",
      value: String(value),
      choices: choicesOf(shape.choices, (id) => t(keyFromData(`Setting.${key}.${id}`))),
    },
  ];
}

function formFor(ruleset: Ruleset): FormSpec {
  const { id, editors, rulesPack } = ruleset;
  return {
    title: rulesetName(id),
    rulesetId: id,
    width: 520,
    confirm: { label: t("Menu.save"), icon: "fa-floppy-disk" },
    controls: () => ruleset.settings.flatMap(controlFor),
    links: [
      ...editors.map((editor) => ({
        icon: editor.icon,
        label: t(keyFromData(`${id}.Editor.${editor.key}.label`)),
        open: () => editor.open(),
      })),
      ...(rulesPack ? [{ icon: "fa-book", label: t("Sheet.rules"), open: () => openRules(ruleset) }] : []),
    ],
  };
}

async function save({ settings }: Ruleset, values: FormValues): Promise<void> {
  for (const setting of settings) {
    if (setting.key in values && values[setting.key] !== setting.value) await setting.set(values[setting.key]);
  }
}

/** Foundry's settings have no groups, so each ruleset gets a window of its own. */
export async function askForSettings(ruleset: Ruleset): Promise<void> {
  const values = await ask(formFor(ruleset));
  if (values) await save(ruleset, values);
}
