import type { CheckCard } from "../checks/check-card.ts";
import { checkView, verdict, type Verdict } from "../checks/check-view.ts";
import { isFolded } from "../checks/folding.ts";
import { withModifier } from "../contract/check-rules.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { totalOf } from "../engine/core/parts.ts";
import { RuleError } from "../engine/core/problems.ts";
import { chanceOfTask, isChase, type Task, type TaskProgress } from "../engine/core/tasks.ts";
import { say } from "../platform/phrases.ts";
import { counted, percent, signed, t } from "../platform/text.ts";
import { canSeeMessage, canSeeSecrets, canSeeTargetNumber } from "../table/secrets.ts";
import type { TaskCard } from "./task-card.ts";
import { assistsAfter, playTask, stepOdds } from "./task-steps.ts";

/** More pips than this could not be counted at a glance. */
const MOST_PIPS = 20;

function track(text: string, filled: number, of: number, tone: Verdict["tone"]) {
  const pips = of > MOST_PIPS ? [] : Array.from({ length: of }, (_, place) => place < filled);
  return { text, tone, pips };
}

function tracksOf(task: Task, { gained, spent }: TaskProgress) {
  const { kind, goal, limit } = task;
  const details = { gained, spent, goal, limit };
  if (isChase(task)) return [track(t("Task.gap", details), gained, goal, "open")];
  const [ahead, behind] = kind === "count" ? (["successes", "failures"] as const) : (["points", "tries"] as const);
  return [
    track(t(`Task.${ahead}`, details), gained, goal, "good"),
    track(t(`Task.${behind}`, details), spent, limit, "bad"),
  ];
}

/** Blank where the dice have too many ways to fall. */
export function chanceText({ rules }: Ruleset, task: Task, progress: TaskProgress, roller: Roller, help = 0): string {
  try {
    const odds = (modifier: number) => stepOdds(rules, withModifier(roller.check, modifier), roller.target);
    return t("Task.chance", { name: roller.name, chance: percent(chanceOfTask(task, progress, odds(0), odds(help))) });
  } catch (error) {
    if (error instanceof RuleError && error.code === "oddsTooLarge") return "";
    throw error;
  }
}

export interface Roller {
  name: string;
  check: object;
  target: number;
}

function chanceNow(card: TaskCard, rolls: readonly CheckCard[], progress: TaskProgress): string {
  const { descriptor, target } = card;
  const last = rolls.findLast(({ role, undone }) => role === "roll" && !undone);
  const roller = last
    ? { name: last.speakerName, check: last.check, target }
    : { name: card.best, check: card.check, target };
  const help = totalOf(assistsAfter(descriptor.rules, rolls, last?.actor));
  return roller.name ? chanceText(last?.descriptor ?? descriptor, card, progress, roller, help) : "";
}

function rowView({ kind }: Task, { card, step, isLate }: ReturnType<typeof playTask>["rows"][number]) {
  const { score, verdict, remarks, changed } = checkView(card);
  const { role, undone, parent } = card;
  const notes = [
    role === "assist" && t("Task.assists"),
    role === "oppose" && t("Task.opposes"),
    kind === "points" && role === "roll" && step.succeeded && counted("Task.earned", step.points),
    ...remarks.map(({ text }) => text),
    changed,
    undone ? t("Task.undone") : isLate && t("Task.late"),
  ];
  return {
    id: parent.id,
    name: card.speakerName,
    label: card.title,
    score,
    verdict,
    notes: notes.filter((note) => typeof note === "string" && note),
    isVoid: undone || isLate,
    undone,
    mayUndo: parent.isAuthor || game.user.isGM,
    isFolded: isFolded(card),
  };
}

/** All that a task's card shows to this user. While a roll is kept from them, so is how the task stands. */
export function taskView(card: TaskCard) {
  const { descriptor, kind, rolls: all } = card;
  const { rules } = descriptor;
  const rolls = all.filter(({ parent }) => canSeeMessage(parent));
  const isWhole = all.every((roll) => roll.undone || rolls.includes(roll));
  const { rows, progress, end: seenEnd } = playTask(card, rolls);
  const end = isWhole ? seenEnd : undefined;
  const showsTarget = canSeeTargetNumber(card);
  const against = showsTarget ? rules.describeTargetNumber(card.check, card.target) : t("Card.hiddenTarget");
  const help = totalOf(assistsAfter(rules, rolls));
  return {
    ruleset: descriptor.id,
    verdict:
      end === undefined
        ? verdict(t(`Task.Open.${kind}`), "open")
        : verdict(t(`Task.${end ? "Well" : "Badly"}.${kind}`), end ? "good" : "bad"),
    title: card.title,
    isNamed: card.title !== say(card.label.wording),
    terms: `${say(card.label.wording)} ${against}`,
    isSecret: card.secret && canSeeSecrets(),
    tracks: isWhole ? tracksOf(card, progress) : [],
    chance: isWhole && showsTarget && end === undefined ? chanceNow(card, rolls, progress) : "",
    notes: [
      ...(isWhole ? [] : [t("Task.private")]),
      ...(help && end === undefined ? [t("Task.helpWaits", { bonus: signed(help) })] : []),
    ],
    rows: rows.map((row) => rowView(card, row)),
    isOpen: end === undefined,
    mayOppose: game.user.isGM && isChase(card),
  };
}
