import {
  choicesAmong,
  partyAmong,
  peopleAmong,
  personOf,
  playedPeople,
  requireRuleset,
  rollersOf,
  worldPeople,
  type Person,
} from "../characters/people.ts";
import { bestHeld, listChecks } from "../checks/check-list.ts";
import { setUpCheck, type Planner } from "../checks/check-setup.ts";
import { makeCheck, modelOf, type Addition, type Posted } from "../checks/roll.ts";
import { withModifier } from "../contract/check-rules.ts";
import type { CheckOptions, Terms } from "../contract/check.ts";
import { isEditionOf } from "../contract/registry.ts";
import { totalOf } from "../engine/core/parts.ts";
import { requireChoice } from "../engine/core/problems.ts";
import { isChase } from "../engine/core/tasks.ts";
import { choicesOf, textIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { findActor, requireId } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { say } from "../platform/phrases.ts";
import { t } from "../platform/text.ts";
import type { TaskCard } from "./task-card.ts";
import { assistsAfter, ROLES, type Role } from "./task-steps.ts";
import { taskView } from "./task-view.ts";

export type StepOptions = CheckOptions & {
  /** In place of the task's own check. */
  key?: string;
  role?: Role;
};

/** The task as it stands now. While a dialog is open it may end or be deleted. */
function openTask({ parent }: TaskCard): TaskCard {
  const card = game.messages.get(parent.id ?? "")?.system as TaskCard | undefined;
  if (!card) throw new Refusal("Apply.cardGone");
  if (!taskView(card).isOpen) throw new Refusal("Task.over");
  return card;
}

export function rollStep(
  task: TaskCard,
  person: Person,
  { key: wanted, role: given, ...options }: StepOptions,
): Posted {
  const { rules } = task.descriptor;
  const role = requireChoice("role", given ?? "roll", isChase(task) && game.user.isGM ? ROLES : ["roll", "assist"]);
  if (!isEditionOf(task.descriptor, person.model.ruleset)) requireRuleset(person, task.descriptor);
  const actor = person.model.parent;
  const key = bestHeld(person.model, wanted ?? task.key);
  const answers = requireId(task.parent);

  const terms: Terms = () => {
    const { target, secret, check } = openTask(task);
    const fixed = (rules.correctable?.(check) ?? []).map(({ name, value }) => [name, value] as const);
    // Whether help was given shows on the next roll.
    return {
      ...Object.fromEntries(fixed),
      target,
      secret,
      answers,
      targets: [],
      ...(role === "assist" && { visibility: "public" }),
    };
  };
  const unaided: Planner = (chosen) => modelOf(actor).planCheck(key, chosen);
  const aided: Planner = (chosen) => {
    const plan = unaided(chosen);
    const help = role === "roll" ? assistsAfter(rules, openTask(task).rolls, actor.uuid) : [];
    return { ...plan, parts: [...plan.parts, ...help], check: withModifier(plan.check, totalOf(help)) };
  };
  // The card keeps the check without the help, which follows from the other rolls, so that any of them can be undone.
  const addition: Addition = (chosen) => {
    const { parts, check } = setUpCheck(modelOf(actor), unaided, chosen);
    return Promise.resolve({ type: "check", system: { parts, check, answers: "", partOf: answers, role }, rolls: [] });
  };
  return makeCheck(actor, aided, options, { terms, addition });
}

/** Whom this user most likely rolls for, and then everyone else that they could. */
function rollersFor({ descriptor, rolls }: TaskCard, role: Role): Person[] {
  const fits = ({ model }: Person) => isEditionOf(descriptor, model.ruleset) && model.parent.isOwner;
  const isOnSide = ({ model }: Person) => role !== "oppose" || !model.parent.hasPlayerOwner;
  const played = playedPeople(fits).filter(fits).filter(isOnSide);
  if (played.length) return played;
  const all = worldPeople().filter(fits);
  const likely = role === "oppose" ? all.filter(({ model }) => !model.isCharacter) : partyAmong(all);
  const last = findActor(rolls.findLast((card) => card.role === role)?.actor);
  return rollersOf([...peopleAmong([last]).filter(fits), ...likely, ...all]);
}

/** Asks who rolls, and with what. */
export async function askAboutStep(task: TaskCard, role: Role, dialog = true): Posted {
  const rollers = rollersFor(task, role);
  const [first] = rollers;
  if (!first) throw new Refusal("Link.noReader");
  const checks = await listChecks(
    first.model.ruleset,
    rollers.map(({ model }) => model),
  );
  const skills = new Map([
    [task.key, say(task.label.wording)],
    ...checks.map(({ key, label }) => [key, label] as const),
  ]);
  const roles = isChase(task) && game.user.isGM ? ROLES : ROLES.filter((each) => each !== "oppose");
  const values = await ask({
    title: task.title,
    rulesetId: task.descriptor.id,
    confirm: { label: t("Call.next"), icon: "fa-arrow-right" },
    controls: () => [
      { kind: "select", name: "who", label: t("Request.who"), value: first.uuid, choices: choicesAmong(rollers) },
      {
        kind: "select",
        name: "key",
        label: t("Call.check"),
        value: task.key,
        choices: Array.from(skills, ([value, label]) => ({ value, label })),
      },
      {
        kind: "select",
        name: "role",
        label: t("Task.role"),
        value: role,
        choices: choicesOf(roles, (each) => t(`Task.Role.${each}`)),
      },
    ],
  });
  if (!values) return null;
  const options = { key: textIn(values, "key"), role: requireChoice("role", values.role, ROLES), dialog };
  return rollStep(task, personOf(textIn(values, "who")), options);
}

/** Goes straight to the roll when there is no doubt who makes it. */
export function offerStep(task: TaskCard, role: Role, dialog: boolean): Posted {
  const [only, another] = rollersFor(task, role);
  return only && !another ? rollStep(task, only, { role, dialog }) : askAboutStep(task, role, dialog);
}
