import { bonusChoices } from "../../characters/bonus-choices.ts";
import { rulesetName } from "../../contract/names.ts";
import { BONUS_PREFIX } from "../../effects/effect-changes.ts";
import { type Choice, choicesOf, type Control, type FormValues, numberIn, textIn } from "../../forms/controls.ts";
import { ask } from "../../forms/form-dialog.ts";
import { EquipmentModel } from "../../items/equipment.ts";
import { durationData, UNITS } from "../../platform/durations.ts";
import { ADD_MODE, createEffects } from "../../platform/effects.ts";
import type { KeyIn } from "../../platform/language.ts";
import { Refusal } from "../../platform/notify.ts";
import { iconPath, SYSTEM_ID } from "../../platform/system.ts";
import { signed, t } from "../../platform/text.ts";

const ONE_SKILL = "skill";

const words = (name: KeyIn<"Bonus">) => ({ name, label: t(`Bonus.${name}`) });

/** What was chosen for one ruleset may not exist in the next, and then the first choice stands. */
function chosen(choices: Choice[], value: unknown): Choice | undefined {
  return choices.find((choice) => choice.value === value) ?? choices[0];
}

function select(name: KeyIn<"Bonus">, choices: Choice[], values: FormValues): Control {
  return { kind: "select", ...words(name), value: chosen(choices, values[name])?.value ?? "", choices };
}

function durationIn(values: FormValues) {
  const units = UNITS.find((id) => id === values.lasts);
  return units && durationData(numberIn(values, "length", 1), units);
}

/** Nobody is asked about these, so they cannot be ticked. */
const NOT_ROLLED = ["defence", "reduction", "hitPoints"].map((name) => BONUS_PREFIX + name);

function isRolled(aim: Choice | undefined): boolean {
  const key = String(aim?.value);
  return key.startsWith(BONUS_PREFIX) && !NOT_ROLLED.includes(key);
}

/** Makes an effect such as "+2 to Climb" from choices, so that nobody has to type a key. */
export async function askForBonus(owner: Actor.Implementation | Item.Implementation): Promise<void> {
  const all = await bonusChoices(owner);
  const item = owner instanceof Item ? owner : undefined;
  const rulesets = all.map(({ rulesetId }) => ({ value: rulesetId, label: rulesetName(rulesetId) }));
  const spans = choicesOf(["none", ...UNITS], (id) => t(`Bonus.Span.${id}`));

  function aimIn(values: FormValues) {
    const { general = [], skills = [] } = all.find(({ rulesetId }) => rulesetId === values.ruleset) ?? all[0] ?? {};
    const kinds = [...(skills.length ? [{ value: ONE_SKILL, label: t("Bonus.oneSkill") }] : []), ...general];
    const kind = chosen(kinds, values.to);
    const isSkill = kind?.value === ONE_SKILL;
    return { kinds, skills: isSkill ? skills : [], aim: isSkill ? chosen(skills, values.skill) : kind };
  }

  function controls(values: FormValues): Control[] {
    const { kinds, skills } = aimIn(values);
    const length: Control = { kind: "number", ...words("length"), value: 1, min: 1, max: 999 };
    const timing = [select("lasts", spans, values), ...(durationIn(values) ? [length] : [])];
    return [
      ...(all.length > 1 ? [select("ruleset", rulesets, values)] : []),
      select("to", kinds, values),
      ...(skills.length ? [select("skill", skills, values)] : []),
      { kind: "number", ...words("amount"), hint: t("Bonus.amountHint"), value: 1, min: -99, max: 99 },
      { kind: "text", ...words("name"), hint: t("Bonus.nameHint"), value: item?.name ?? "" },
      ...(isRolled(aimIn(values).aim)
        ? [{ kind: "switch", ...words("tickBox"), hint: t("Bonus.tickBoxHint"), value: false } as const]
        : []),
      ...(item ? [] : timing),
    ];
  }

  function bonusIn(values: FormValues) {
    const { value: key, label: to = "" } = aimIn(values).aim ?? {};
    const amount = numberIn(values, "amount", 0);
    if (!amount) throw new Refusal("Bonus.zero");
    const name = textIn(values, "name").trim() || t(amount < 0 ? "Bonus.penalty" : "Bonus.bonus", { to });
    return { key, to, amount, name };
  }

  const values = await ask({
    title: t("Dialog.title", { check: t("Bonus.add"), actor: owner.name }),
    rulesetId: all.length === 1 ? all[0]?.rulesetId : undefined,
    intro: item?.system instanceof EquipmentModel ? t("Bonus.whileEquipped") : undefined,
    confirm: { label: t("Bonus.add"), icon: "fa-bolt" },
    controls,
    preview(entered) {
      const { name, to, amount } = bonusIn(entered);
      return { lines: [t("Bonus.preview", { name, to, amount: signed(amount) })] };
    },
  });
  if (!values) return;
  const { key, amount, name } = bonusIn(values);
  const changes = [{ key, mode: ADD_MODE, value: String(amount) }];
  const flags = values.tickBox === true && isRolled(aimIn(values).aim) ? { [SYSTEM_ID]: { tickBox: true } } : {};
  const img = item?.img ?? iconPath("aura");
  await createEffects(owner, [{ name, img, origin: owner.uuid, changes, flags, duration: durationIn(values) ?? {} }]);
}
