import type { ActorModel } from "../characters/actor.ts";
import { withModifier } from "../contract/check-rules.ts";
import type { CheckOptions, Terms } from "../contract/check.ts";
import { attackWorking, breakdownOf, chipsOf, difficultyName, warningTexts } from "../contract/names.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { totalOf } from "../engine/core/parts.ts";
import { choicesOf, type Control } from "../forms/controls.ts";
import { ask, type FormLink, type FormPreview } from "../forms/form-dialog.ts";
import { positionButtons } from "../map/position.ts";
import { VISIBILITIES } from "../platform/messages.ts";
import { say } from "../platform/phrases.ts";
import { t, term } from "../platform/text.ts";
import { publicName } from "../platform/tokens.ts";
import { canSeeNumbersOf, canSeePerson, canSeeTargetNumber } from "../table/secrets.ts";
import { termControls } from "./check-list.ts";
import { type CheckSetup, MODIFIER_RANGE, type Planner, setUpCheck } from "./check-setup.ts";
import { oddsView, type OddsView } from "./odds-view.ts";

/** What else a check can become from its dialog. The layers above fill this in. */
export const rollDialogLinks: ((actor: ActorModel, key: string) => FormLink)[] = [];

export function targetNumberControl({ id, rules }: Ruleset, value: number | null, ladder = rules.ladder): Control {
  return {
    kind: "number",
    name: "target",
    label: term(id, "Dialog.target"),
    value,
    optional: true,
    ...rules.targetNumberRange,
    presets: ladder.map(({ key, target }) => ({ value: target, label: difficultyName(id, key) })),
  };
}

/** An answer must reach the GM, who may also have settled who else sees it. */
function visibilityControl({ visibility = "public", answers }: CheckOptions, isFixed: boolean): Control {
  const offered = VISIBILITIES.filter((each) => !answers || each !== "self");
  const choices = choicesOf(offered, (each) => t(`Visibility.${each}`));
  const fixed = isFixed && { disabled: true, hint: t("Request.fixedVisibility") };
  return { kind: "select", name: "visibility", label: t("Dialog.visibility"), value: visibility, choices, ...fixed };
}

function controls(ruleset: Ruleset, setup: CheckSetup, options: CheckOptions, terms: CheckOptions): Control[] {
  const setsTarget = !setup.targets.length && !options.answers && canSeeTargetNumber(options);
  const isUsual = setup.usualTargetNumber !== undefined && canSeeTargetNumber(setup);
  const target: Control = {
    ...targetNumberControl(ruleset, options.target ?? null, setup.ladder),
    hint: isUsual ? t("Dialog.usualTarget", { target: setup.usualTargetNumber ?? 0 }) : undefined,
  };
  const fixed = options.answers ? termControls(ruleset, setup) : [];
  const modifier: Control = {
    kind: "number",
    name: "modifier",
    label: term(ruleset.id, "Dialog.modifier"),
    value: options.modifier ?? 0,
    optional: true,
    ...MODIFIER_RANGE,
  };
  const secret: Control = {
    kind: "switch",
    name: "secret",
    label: term(ruleset.id, "Dialog.secret"),
    value: options.secret === true,
  };
  return [
    ...(setsTarget ? [target] : []),
    ...(setup.controls ?? []).filter((control) => !fixed.includes(control)),
    modifier,
    visibilityControl(options, "visibility" in terms),
    ...(setsTarget && game.user.isGM ? [secret] : []),
  ];
}

function odds(ruleset: Ruleset, setup: CheckSetup, options: CheckOptions): { bars: OddsView[]; others: OddsView[] } {
  const { rules } = ruleset;
  const rows = setup.targets.length ? setup.targets : [undefined];
  const aims = rows.flatMap((row) => {
    const target = setup.target ?? row?.defence.target;
    const isVisible = canSeeTargetNumber(options) && canSeeTargetNumber(setup) && (!row || canSeeNumbersOf(row));
    if (target === undefined || !isVisible) return [];
    const spread = setup.target === null ? row?.defence.spread : undefined;
    const against = spread ? term(ruleset.id, "Card.againstRoll") : rules.describeTargetNumber(setup.check, target);
    const label = row ? t("Dialog.oddsOn", { name: row.name, against }) : t("Dialog.odds", { against });
    return [{ targets: spread ?? [target], label, further: totalOf(row?.parts ?? []) }];
  });
  const [first] = aims;
  const others = (setup.alternatives ?? []).flatMap(({ label, check, isChosen, options: choice }) => {
    const view =
      first && oddsView(ruleset, label, withModifier(check, setup.sharedModifier + first.further), first.targets);
    return view ? { ...view, isChosen, values: JSON.stringify(choice) } : [];
  });
  return {
    bars: aims.map(({ label, targets, further }) =>
      oddsView(ruleset, label, withModifier(setup.check, further), targets),
    ),
    others,
  };
}

function preview(ruleset: Ruleset, whole: CheckSetup, options: CheckOptions): FormPreview {
  const hasTarget = whole.target !== null || whole.targets.length > 0;
  // The GM may hide a target while the dialog is open, and its distance would then give it away.
  const setup = { ...whole, targets: whole.targets.filter(canSeePerson) };
  const defenderLines = setup.targets.flatMap(({ name, parts = [] }) =>
    parts.length ? t("Dialog.againstOne", { name, parts: breakdownOf(ruleset.id, parts) }) : [],
  );
  const hint = setup.attack ? "noTargets" : "noTarget";
  return {
    lines: [
      ...attackWorking(ruleset.id, setup.attack),
      ...defenderLines,
      ...(setup.notes ?? []),
      ...(setup.outlook?.() ?? []),
    ],
    warnings: [
      ...warningTexts(ruleset.id, setup.warnings),
      ...setup.targets.flatMap(({ name, position }) => (position?.isBeyond ? t("Map.isBeyond", { name }) : [])),
    ],
    template: "dialog/roll",
    context: {
      formula: ruleset.rules.Roll.fromCheck(setup.check).formula.replace("-", "−"),
      chips: chipsOf(ruleset.id, setup.parts),
      ...odds(ruleset, setup, options),
      positions: positionButtons(ruleset, setup.attack, setup.targets, options),
      noOdds: t(`Dialog.${hasTarget ? "oddsHidden" : hint}`),
    },
  };
}

/** The options as the user amends them, or null if they cancel. */
export function askAboutCheck(
  actor: ActorModel,
  planner: Planner,
  options: CheckOptions,
  terms: Terms = () => ({}),
): Promise<CheckOptions | null> {
  const { ruleset } = actor;
  const { key, label, title = label, attack, links } = planner(options);
  const settled = (values: CheckOptions) => {
    const current = { ...values, ...terms() };
    return [ruleset, setUpCheck(actor, planner, current), current] as const;
  };
  return ask({
    title: t("Dialog.title", { check: say(title), actor: publicName(actor.parent) }),
    rulesetId: ruleset.id,
    // Other ways of making the check stand beside the controls.
    width: planner(options).alternatives?.length ? 820 : 440,
    confirm: { label: t("Dialog.roll"), icon: "fa-dice-d20" },
    links: links ?? (attack || options.answers ? [] : rollDialogLinks.map((link) => link(actor, key))),
    values: options,
    controls: (values) => controls(...settled(values), terms()),
    preview: (values) => preview(...settled(values)),
    isLive: true,
  });
}
