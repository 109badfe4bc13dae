import type { ActorModel } from "../characters/actor.ts";
import { targetNumberControl } from "../checks/roll-dialog.ts";
import { campaignConditions } from "../conditions/campaign-conditions.ts";
import { nameFromKey } from "../engine/core/keys.ts";
import { choicesOf, type Choice, type Control } from "../forms/controls.ts";
import {
  ACTION_ROLLS,
  AFFECTED,
  AREA_SHAPES,
  COSTS,
  DISTANCE_UNITS,
  HARM_KINDS,
  SAVE_RESULTS,
  SPANS,
  type Action,
} from "../items/action-fields.ts";
import { EquipmentModel, WeaponModel } from "../items/equipment.ts";
import type { ItemModel } from "../items/item.ts";
import type { TextKey } from "../platform/language.ts";
import { t, term } from "../platform/text.ts";
import { statusName } from "../table/statuses.ts";
import { attacksSpot } from "./aiming.ts";

/** What one ruleset offers an action: its checks, its bonuses and its difficulties. */
export interface ActionChoices {
  sample: ActorModel;
  checks: Choice[];
  bonuses: Choice[];
}

/** Keeps a stored key on offer when its ruleset or its skill is not there. */
function keyControl(name: string, label: TextKey, value: string, offered: Choice[]): Control {
  const choices = offered.some((choice) => choice.value === value)
    ? offered
    : [...offered, { value, label: nameFromKey(value) }];
  return { kind: "select", name, label: t(label), value, choices };
}

function select<Id extends string>(
  name: string,
  label: TextKey,
  value: Id,
  ids: readonly Id[],
  labelOf: (id: Id) => string,
): Control {
  return { kind: "select", name, label: t(label), value, choices: choicesOf(ids, labelOf) };
}

function number(name: string, label: TextKey, value: number, min: number): Control {
  return { kind: "number", name, label: t(label), value, min, max: 999 };
}

const when = (isShown: unknown, ...controls: Control[]) => (isShown ? controls : []);

function rollControls(item: ItemModel, action: Action, { sample, checks }: ActionChoices): Control[] {
  const { roll, key, target } = action;
  if (item.actsByOwnRoll) return [];
  const rolls = ACTION_ROLLS.filter((each) => each !== "own" || item.plan !== undefined);
  return [
    select("roll", "Action.Form.roll", roll, rolls, (id) => t(`Action.Roll.${id}`)),
    ...when(roll === "check" || roll === "attack", keyControl("key", "Action.Form.key", key, checks)),
    ...when(roll === "check" || attacksSpot(action), targetNumberControl(sample.ruleset, target)),
  ];
}

function harmControls({ harm }: Action, { sample }: ActionChoices): Control[] {
  return [
    select("harm.kind", "Action.Form.harm", harm.kind, HARM_KINDS, (id) => t(`Action.Harm.${id}`)),
    ...when(harm.kind !== "none", {
      kind: "text",
      name: "harm.formula",
      label: t("Action.Form.formula"),
      hint: t("Action.Form.formulaHint"),
      value: harm.formula,
    }),
    ...when(harm.kind === "damage", {
      kind: "text",
      name: "harm.type",
      label: t("Action.Form.type"),
      hint: t("Action.Form.typeHint"),
      value: harm.type,
    }),
    ...when(
      harm.kind === "healing" && (sample.poolSpecs.length || harm.type),
      keyControl("harm.type", "Action.Form.heals", harm.type, [
        { value: "", label: term(sample.ruleset.id, "Sheet.bar") },
        ...sample.poolSpecs.map(({ key, name }) => ({ value: key.toLowerCase(), label: name })),
      ]),
    ),
  ];
}

function effectControls(action: Action, { sample, bonuses }: ActionChoices): Control[] {
  const { condition, key, amount, length, units } = action.effect;
  const none = { value: "", label: t("Action.none") };
  const statuses = [...campaignConditions(), ...sample.ruleset.statuses].map(({ id }) => id);
  return [
    keyControl("effect.condition", "Action.Form.condition", condition, [none, ...choicesOf(statuses, statusName)]),
    keyControl("effect.key", "Action.Form.bonus", key, [none, ...bonuses]),
    ...when(key, number("effect.amount", "Action.Form.bonusAmount", amount, -99)),
    ...when(
      condition || key,
      select("effect.units", "Bonus.lasts", units, SPANS, (id) => t(`Bonus.Span.${id}`)),
    ),
    ...when((condition || key) && units !== "none", number("effect.length", "Bonus.length", length, 1)),
  ];
}

function saveControls({ save, harm }: Action, { sample, checks }: ActionChoices): Control[] {
  const target = {
    ...targetNumberControl(sample.ruleset, save.target),
    name: "save.target",
    label: t("Action.Form.saveTarget"),
    optional: false,
  };
  return [
    keyControl("save.key", "Action.Form.save", save.key, [{ value: "", label: t("Action.none") }, ...checks]),
    ...when(save.key, target),
    ...when(
      save.key && harm.kind !== "none",
      select("save.result", "Action.Form.saveResult", save.result, SAVE_RESULTS, (id) => t(`Action.SaveResult.${id}`)),
    ),
  ];
}

function costControls(item: ItemModel, { cost }: Action, { sample }: ActionChoices): Control[] {
  const fits = {
    none: true,
    uses: true,
    quantity: item instanceof EquipmentModel,
    ammunition: item instanceof WeaponModel,
    pool: sample.poolSpecs.length > 0 || cost.kind === "pool",
  };
  return [
    select(
      "cost.kind",
      "Action.Form.cost",
      cost.kind,
      COSTS.filter((kind) => fits[kind]),
      (id) => t(`Action.Cost.${id}`),
    ),
    ...when(
      cost.kind === "pool",
      keyControl(
        "cost.pool",
        "Action.Cost.pool",
        cost.pool,
        sample.poolSpecs.map(({ key, name }) => ({ value: key, label: name })),
      ),
    ),
    ...when(cost.kind !== "none", number("cost.amount", "Action.Form.amount", cost.amount, 1)),
    ...when(cost.kind === "uses", number("charges.max", "Action.Form.charges", item.charges.max || 3, 1), {
      kind: "switch",
      name: "charges.recovers",
      label: t("Item.FIELDS.charges.recovers.label"),
      value: item.charges.recovers,
    }),
  ];
}

function reachControls({ affects, range, area }: Action): Control[] {
  const distance = (name: string, label: TextKey, value: number): Control => ({
    kind: "number",
    name,
    label: t(label),
    value,
    min: 0,
    max: 1e6,
    fractions: true,
  });
  return when(
    affects === "targets",
    distance("range.near", "Item.FIELDS.range.near.label", range.near),
    ...when(range.near, distance("range.far", "Item.FIELDS.range.far.label", range.far)),
    select("area.shape", "Action.Form.area", area.shape, AREA_SHAPES, (id) => t(`Map.Shape.${id}`)),
    ...when(
      area.shape !== "none",
      distance("area.size", area.shape === "burst" ? "Action.Form.radius" : "Action.Form.length", area.size),
    ),
    ...when(
      range.near || area.shape !== "none",
      select("range.units", "Item.FIELDS.range.units.label", range.units, DISTANCE_UNITS, (id) => t(`Map.Units.${id}`)),
    ),
  );
}

/** Each control is named by its path in the action, and shows only once an earlier choice calls for it. */
export function actionControls(item: ItemModel, action: Action, choices: ActionChoices): Control[] {
  return [
    { kind: "text", name: "name", label: t("Sheet.name"), hint: t("Action.Form.nameHint"), value: action.name },
    select("affects", "Action.Form.affects", action.affects, AFFECTED, (id) => t(`Action.Affects.${id}`)),
    ...rollControls(item, action, choices),
    ...harmControls(action, choices),
    ...effectControls(action, choices),
    ...saveControls(action, choices),
    ...reachControls(action),
    ...costControls(item, action, choices),
  ];
}
