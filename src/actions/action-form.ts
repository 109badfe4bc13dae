import { bonusChoices } from "../characters/bonus-choices.ts";
import { actorModel } from "../characters/owner.ts";
import { listChecks } from "../checks/check-list.ts";
import { middlingTargetNumber } from "../contract/check-rules.ts";
import { rulesetName } from "../contract/names.ts";
import { isSame } from "../engine/core/changes.ts";
import { formatDamage, parseDamage } from "../engine/core/formula.ts";
import { choicesOf, type Control, type FormValues } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { actorWrites } from "../history/actor-writes.ts";
import type { Action } from "../items/action-fields.ts";
import { GearModel } from "../items/equipment.ts";
import { itemModel, type ItemModel } from "../items/item.ts";
import { type Data, draftItem, update } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { type ActionChoices, actionControls } from "./action-controls.ts";
import { harmDice } from "./action-plan.ts";
import { actionFacts, checkName } from "./action-wording.ts";

/** Gear that nobody holds may be for any of the world's rulesets. */
async function choicesFor(item: Item.Implementation): Promise<ActionChoices[]> {
  const all = (await bonusChoices(item)).map(async ({ actor, general, skills }) => {
    const sample = actorModel(actor);
    const checks = sample ? await listChecks(sample.ruleset, [sample]) : [];
    const attacks = sample?.ruleset.reservedKeys.filter((key) => !checks.some((check) => check.key === key)) ?? [];
    const keys = [
      ...checks.filter(({ key }) => key !== "initiative").map(({ key, label }) => ({ value: key, label })),
      ...choicesOf(attacks, (key) => checkName(sample, key)),
    ];
    return sample ? [{ sample, checks: keys, bonuses: [...general, ...skills] }] : [];
  });
  return (await Promise.all(all)).flat();
}

/** The commonest first action is something that heals. */
function firstDraft(item: ItemModel): Action {
  const cost = item instanceof GearModel ? "quantity" : "none";
  const draft = draftItem({
    name: item.label,
    type: "gear",
    system: { actions: [{ harm: { kind: "healing", formula: "1d6" }, cost: { kind: cost } }] },
  });
  const [action] = itemModel(draft)?.actions ?? [];
  if (!action) throw new Error("An action could not be made.");
  return action;
}

function withEntered(base: Action, values: FormValues, { checks, sample }: ActionChoices): Action {
  const action = foundry.utils.deepClone(base);
  for (const [path, value] of Object.entries(values))
    if (foundry.utils.hasProperty(action, path)) foundry.utils.setProperty(action, path, value);

  action.key ||= String(checks[0]?.value ?? "");
  if (action.cost.kind === "pool") action.cost.pool ||= sample.poolSpecs[0]?.key ?? "";
  action.save.target ||= middlingTargetNumber(sample.ruleset);
  return action;
}

/** The action as it is saved. Refuses one that could not be used. */
function tidied(action: Action, { sample }: ActionChoices): Action {
  const { harm, roll, affects, range, area } = action;
  if (roll === "attack" && affects === "self") throw new Refusal("Action.Form.attacksSelf");
  if (range.far && range.far < range.near) throw new Refusal("Action.Form.farBelowNear");
  if (area.shape !== "none" && affects === "targets" && !area.size) throw new Refusal("Action.Form.noSize");
  if (harm.kind === "none") return action;
  harmDice(sample, action);
  const type = harm.type.toLowerCase();
  return { ...action, harm: { ...harm, type, formula: formatDamage(parseDamage(harm.formula)) } };
}

/** Foundry replaces a list whole, so each edit starts from the item as it stands then. */
export function editActions(item: Item.Implementation, edit: (actions: Action[]) => Action[], further: Data = {}) {
  return actorWrites.run(item.uuid, () =>
    update(item, { "system.actions": edit(structuredClone(itemModel(item)?._source.actions ?? [])), ...further }),
  );
}

/** Edits the action at this place in the item's list, or adds one. */
export async function askAboutAction(item: ItemModel, place?: number): Promise<void> {
  const all = await choicesFor(item.parent);
  const before = place === undefined ? undefined : item.actions[place];
  const base = before ?? firstDraft(item);
  const knowsKeys = ({ checks }: ActionChoices) =>
    [base.key, base.save.key].every((key) => !key || checks.some(({ value }) => value === key));
  const usual = all.find(knowsKeys) ?? all[0];
  if (!usual) throw new Refusal("Action.Form.noRuleset");
  const choicesIn = (values: FormValues) => all.find(({ sample }) => sample.ruleset.id === values.ruleset) ?? usual;
  const actionIn = (values: FormValues) => withEntered(base, values, choicesIn(values));
  const rulesets = choicesOf(
    all.map(({ sample }) => sample.ruleset.id),
    rulesetName,
  );
  const which: Control = {
    kind: "select",
    name: "ruleset",
    label: t("Bonus.ruleset"),
    value: usual.sample.ruleset.id,
    choices: rulesets,
  };

  const values = await ask({
    title: t("Dialog.title", { check: t(before ? "Action.edit" : "Action.add"), actor: item.label }),
    rulesetId: all.length > 1 ? undefined : usual.sample.ruleset.id,
    width: 500,
    confirm: { label: t("Menu.save"), icon: "fa-floppy-disk" },
    controls: (entered) => [
      ...(all.length > 1 ? [which] : []),
      ...actionControls(item, actionIn(entered), choicesIn(entered)),
    ],
    preview: (entered) => ({
      lines: [actionFacts(tidied(actionIn(entered), choicesIn(entered)), choicesIn(entered).sample).join(" · ")],
    }),
  });
  if (!values) return;

  const action = tidied(actionIn(values), choicesIn(values));
  const charges =
    action.cost.kind === "uses"
      ? { "system.charges.max": values["charges.max"], "system.charges.recovers": values["charges.recovers"] }
      : {};
  // If someone else has changed or removed it meanwhile, both are kept.
  const replaced = (actions: Action[]) => {
    const found = actions.findIndex((each) => isSame(each, before));
    return found < 0 ? [...actions, action] : actions.with(found, action);
  };
  await editActions(item.parent, replaced, charges);
}
