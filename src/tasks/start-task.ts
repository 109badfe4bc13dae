import type { ActorModel } from "../characters/actor.ts";
import { calledOn, chooseRuleset, partyAmong, worldPeople } from "../characters/people.ts";
import { bestHeld, listChecks, termControls, type ListedCheck } from "../checks/check-list.ts";
import { setUpCheck } from "../checks/check-setup.ts";
import { targetNumberControl } from "../checks/roll-dialog.ts";
import type { Posted } from "../checks/roll.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { middlingTargetNumber, withTargetNumber } from "../contract/check-rules.ts";
import { AS_ANSWER, type CheckOptions } from "../contract/check.ts";
import { editionOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { splitKey } from "../engine/core/keys.ts";
import { sum } from "../engine/core/numbers.ts";
import { requireChoice, requireText } from "../engine/core/problems.ts";
import { requireTask, startOfTask, TASK_KINDS, TASK_SIZES, type Task, type TaskKind } from "../engine/core/tasks.ts";
import { choicesOf, textIn, type Control } from "../forms/controls.ts";
import { ask, type FormPreview } from "../forms/form-dialog.ts";
import { readOptions } from "../forms/options.ts";
import { postCard, type CardFields } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import type { TaskCard } from "./task-card.ts";
import { chanceText } from "./task-view.ts";

/** Also takes what a ruleset sets beside the target number, such as `level`. */
export type TaskOptions = CheckOptions & Partial<Task> & { title?: string; key?: string };

const USUAL: Record<TaskKind, Omit<Task, "kind">> = {
  count: { goal: 4, limit: 3 },
  points: { goal: 10, limit: 3 },
  flee: { goal: 6, limit: 3 },
  pursue: { goal: 6, limit: 3 },
};

function taskIn(values: TaskOptions): Task {
  const kind = requireChoice("kind", values.kind ?? "count", TASK_KINDS);
  return { kind, goal: values.goal ?? USUAL[kind].goal, limit: values.limit ?? USUAL[kind].limit };
}

/** The check as anyone would make it, and as each of the party would. */
function setUpsFor(ruleset: Ruleset, checks: readonly ListedCheck[], values: TaskOptions) {
  const key = textIn(values, "key");
  const listed = checks.find((each) => each.key === key) ?? checks.find((each) => each.key === splitKey(key).key);
  if (!listed) throw new Refusal("Request.unknownCheck", { key });
  const options = { ...values, ...AS_ANSWER, target: values.target ?? middlingTargetNumber(ruleset) };
  const setUp = (actor: ActorModel) =>
    setUpCheck(actor, (chosen) => actor.planCheck(bestHeld(actor, key), chosen), options);
  const party = partyAmong(worldPeople().filter(({ model }) => model.ruleset === ruleset));
  const able = party.filter(({ model }) => model.findSkill(key) ?? ruleset.reservedKeys.includes(key));
  return {
    sample: setUp(listed.roller),
    party: able.map(({ name, model }) => ({ name, check: setUp(model).check })),
    target: options.target,
  };
}

function fieldsOf(ruleset: Ruleset, checks: readonly ListedCheck[], values: TaskOptions) {
  const task = requireTask(taskIn(values));
  const secret = values.secret === true;
  if (secret && task.kind === "points") throw new Refusal("Task.secretPoints");
  const { sample, party, target } = setUpsFor(ruleset, checks, values);
  const { mechanic } = ruleset.rules;
  const chance = ({ check }: { check: object }) => {
    const { grades } = mechanic.odds(withTargetNumber(ruleset.rules, check, target));
    return sum(mechanic.grades.filter(mechanic.isSuccess).map((grade) => grades[grade] ?? 0));
  };
  const [best] = party.sort((a, b) => chance(b) - chance(a));
  return {
    ...task,
    ruleset: editionOf(ruleset),
    title: requireText("title", values.title ?? "").trim() || sample.label,
    key: textIn(values, "key"),
    label: { wording: sample.wording ?? sample.label },
    target,
    secret,
    check: best?.check ?? sample.check,
    best: best?.name ?? "",
  } satisfies CardFields<TaskCard>;
}

function controls(ruleset: Ruleset, checks: readonly ListedCheck[], values: TaskOptions): Control[] {
  const { kind, goal, limit } = taskIn(values);
  const { sample, target } = setUpsFor(ruleset, checks, values);
  const skills = new Map(
    [...checks, { key: textIn(values, "key"), label: sample.label }].map(({ key, label }) => [
      key,
      { value: key, label },
    ]),
  );
  const size = (name: "goal" | "limit", value: number): Control => ({
    kind: "number",
    name,
    label: t(`Task.Sizes.${kind}.${name}`),
    value,
    ...TASK_SIZES,
  });
  return [
    { kind: "text", name: "title", label: t("Task.title"), value: values.title ?? "" },
    {
      kind: "select",
      name: "kind",
      label: t("Task.kind"),
      value: kind,
      choices: choicesOf(TASK_KINDS, (each) => t(`Task.Kind.${each}`)),
    },
    size("goal", goal),
    size("limit", limit),
    {
      kind: "select",
      name: "key",
      label: t("Call.check"),
      value: textIn(values, "key"),
      choices: [...skills.values()],
    },
    targetNumberControl(ruleset, target, sample.ladder),
    ...termControls(ruleset, sample),
    { kind: "switch", name: "secret", label: t("Dialog.secret"), value: values.secret === true },
  ];
}

function preview(ruleset: Ruleset, checks: readonly ListedCheck[], values: TaskOptions): FormPreview {
  const fields = fieldsOf(ruleset, checks, values);
  const roller = { ...fields, name: fields.best };
  return {
    lines: [
      t(`Task.Rule.${fields.kind}`),
      ...(fields.best ? [chanceText(ruleset, fields, startOfTask(fields), roller)] : []),
    ],
  };
}

/** Asks the GM about a chase or a long task, and posts its card. Resolves to that, or to null if cancelled. */
export async function startTask(options?: TaskOptions, only?: Ruleset): Posted {
  if (!game.user.isGM) throw new Refusal("Task.gmOnly");
  const given = readOptions(options);
  if (given.dialog === false || given.key !== undefined) requireText("key", given.key);
  const ruleset = only ?? (await chooseRuleset(t("Tool.task"), calledOn(offeredRulesets())));
  if (!ruleset) return null;
  const holders = worldPeople().filter(({ model }) => model.ruleset === ruleset && model.isCharacter);
  const checks = await listChecks(
    ruleset,
    holders.map(({ model }) => model),
  );
  const usual = checks.find(({ key }) => key === ruleset.passiveKeys[0]) ?? checks[0];
  const values: TaskOptions | null =
    given.dialog === false
      ? given
      : await ask({
          title: t("Tool.task"),
          rulesetId: ruleset.id,
          width: 480,
          confirm: { label: t("Task.start"), icon: "fa-hourglass-start" },
          values: { key: usual?.key, ...given },
          controls: (chosen) => controls(ruleset, checks, chosen),
          preview: (chosen) => preview(ruleset, checks, chosen),
        });
  if (!values) return null;
  const system = fieldsOf(ruleset, checks, values);
  return postCard<TaskCard>({ type: "task", system, title: system.title, alias: game.user.name }, "public");
}
