import { rulesetName } from "../contract/names.ts";
import { type Control, textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { derivedId } from "../platform/ids.ts";
import { keysOf } from "../platform/language.ts";
import { Refusal } from "../platform/notify.ts";
import { say } from "../platform/phrases.ts";
import { iconPath } from "../platform/system.ts";
import { signed, t } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";
import { campaignConditions, conditionEdits, knownConditions } from "./campaign-conditions.ts";
import { type Condition, conditionWording, MODIFIERS } from "./condition.ts";

/** The figures of a condition in one ruleset, in words. */
export function conditionFacts({ modifiers, disables }: Condition, rulesetId: string): string[] {
  const figures = MODIFIERS.flatMap((kind) => {
    const amount = modifiers[rulesetId]?.[kind];
    return amount ? t(`Condition.Fact.${kind}`, { amount: signed(amount) }) : [];
  });
  return [...figures, ...(disables ? [t("Condition.disables")] : [])];
}

function pictureControl(value: string): Control {
  const known = new Map([
    [value, t("Condition.ownPicture")],
    ...CONFIG.statusEffects.map(({ id, img }) => [img ?? "", statusName(id)] as const),
  ]);
  return {
    kind: "select",
    name: "img",
    label: t("Condition.picture"),
    value,
    choices: Array.from(known, ([img, label]) => ({ value: img, label })),
  };
}

/** Edits a condition's figures for one ruleset, or makes a new condition. */
export async function askAboutCondition(rulesetId: string, condition?: Condition): Promise<void> {
  const own = condition?.modifiers[rulesetId] ?? {};
  const shown = {
    name: condition ? say(conditionWording(condition)) : "",
    img: condition?.img ?? iconPath("aura"),
    disables: condition?.disables ?? false,
  };
  const values = await ask({
    title: shown.name || t("Condition.new"),
    rulesetId,
    intro: t("Condition.formHint", { ruleset: rulesetName(rulesetId) }),
    confirm: { label: t("Menu.save"), icon: "fa-floppy-disk" },
    controls: () => [
      { kind: "text", name: "name", label: t("Sheet.name"), value: shown.name },
      pictureControl(shown.img),
      ...MODIFIERS.map((name): Control => ({
        kind: "number",
        name,
        label: t(`Condition.Modifier.${name}`),
        value: own[name] ?? 0,
        min: -99,
        max: 99,
      })),
      { kind: "switch", name: "disables", label: t("Condition.disables"), value: shown.disables },
    ],
    preview(entered) {
      const name = textIn(entered, "name");
      if (!name) throw new Refusal("Drop.nameItem");
      const isTaken = campaignConditions().some(
        (other) => other.id !== condition?.id && say(conditionWording(other)).toLowerCase() === name.toLowerCase(),
      );
      if (isTaken) throw new Refusal("List.listed", { name });
      return {};
    },
  });
  if (!values) return;

  // Only what was changed is saved, which spares another GM's edits.
  const edited = keysOf(shown).filter((name) => values[name] !== shown[name]);
  const figures = MODIFIERS.filter((name) => values[name] !== (own[name] ?? 0)).map(
    (name) => [name, values[name]] as const,
  );
  const fields = Object.fromEntries(edited.map((name) => [name, values[name]]));
  const id =
    condition?.id ??
    derivedId(`condition ${textIn(values, "name")}`, (taken) => knownConditions().some((each) => each.id === taken));
  await conditionEdits.edit([{ ...fields, id, modifiers: { [rulesetId]: Object.fromEntries(figures) } }]);
}
