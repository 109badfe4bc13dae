import { LINK_LIMIT } from "./links.ts";
import type { Likely } from "./mechanic.ts";
import { sum } from "./numbers.ts";
import { requireChoice, requireInteger, RuleError, type Range } from "./problems.ts";

/**
 * `count`: `goal` successes before `limit` failures. `points`: `goal` points within `limit` rolls.
 * `flee` and `pursue`: the gap starts at `limit`. At 0 the quarry is caught, and at `goal` it is away.
 */
export const TASK_KINDS = ["count", "points", "flee", "pursue"] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const TASK_SIZES: Range = { min: 1, max: 50 };

/** House rule: what a successful assist adds to the next roll, in points of a d20. */
export const ASSIST_POINTS = 2;

export interface Task {
  kind: TaskKind;
  goal: number;
  limit: number;
}

/** What one roll did for those whose task it is. */
export interface TaskStep {
  succeeded: boolean;
  points: number;
}

/** In a chase, `gained` is the gap. */
export interface TaskProgress {
  gained: number;
  spent: number;
}

export function isChase({ kind }: Pick<Task, "kind">): boolean {
  return kind === "flee" || kind === "pursue";
}

export function requireTask(given: Partial<Record<keyof Task, unknown>>): Task {
  const task = {
    kind: requireChoice("kind", given.kind, TASK_KINDS),
    goal: requireInteger("goal", given.goal, TASK_SIZES),
    limit: requireInteger("limit", given.limit, TASK_SIZES),
  };
  if (!isChase(task) || task.limit < task.goal) return task;
  const { goal, limit } = task;
  throw new RuleError("gapTooWide", { goal, limit }, `A gap of ${limit} has already reached ${goal}.`);
}

export function startOfTask(task: Task): TaskProgress {
  return { gained: isChase(task) ? task.limit : 0, spent: 0 };
}

export function progressAfter({ kind }: Task, { gained, spent }: TaskProgress, step: TaskStep): TaskProgress {
  if (kind === "count") return step.succeeded ? { gained: gained + 1, spent } : { gained, spent: spent + 1 };
  if (kind === "points") return { gained: gained + step.points, spent: spent + 1 };
  return { gained: gained + (step.succeeded === (kind === "flee") ? 1 : -1), spent };
}

/** Undefined while it goes on. */
export function endsWell(task: Task, { gained, spent }: TaskProgress): boolean | undefined {
  if (gained >= task.goal) return task.kind !== "pursue";
  if (isChase(task)) return gained <= 0 ? task.kind === "pursue" : undefined;
  return spent >= task.limit ? false : undefined;
}

/** The gambler's ruin: the chance of gaining `toWin` steps before losing `toLose`. */
function chanceOfWalk(success: number, toWin: number, toLose: number): number {
  if (success < 0.5) return 1 - chanceOfWalk(1 - success, toLose, toWin);
  const ratio = (1 - success) / success;
  const series = (length: number) => sum(Array.from({ length }, (_, power) => ratio ** power));
  return series(toLose) / series(toWin + toLose);
}

/** The exact chance of ending well, if the next roll goes as `next` says and every later one as `later` does. */
export function chanceOfTask(
  task: Task,
  progress: TaskProgress,
  later: readonly Likely<TaskStep>[],
  next = later,
): number {
  const success = Math.min(1, sum(later.map(({ value, chance }) => (value.succeeded ? chance : 0))));
  const known = new Map<string, number>();

  function byRolling(from: TaskProgress, steps: readonly Likely<TaskStep>[]): number {
    const end = endsWell(task, from);
    if (end !== undefined) return Number(end);
    return sum(steps.map(({ value, chance }) => chance * chanceFrom(progressAfter(task, from, value))));
  }

  function chanceFrom(from: TaskProgress): number {
    const [toAway, toCaught] = [task.goal - from.gained, from.gained];
    if (task.kind === "flee") return chanceOfWalk(success, toAway, toCaught);
    if (task.kind === "pursue") return chanceOfWalk(success, toCaught, toAway);
    const key = `${from.gained} ${from.spent}`;
    const chance = known.get(key) ?? byRolling(from, later);
    known.set(key, chance);
    return chance;
  }

  return byRolling(progress, next);
}

const SHAPES: [TaskKind, RegExp][] = [
  ["count", /^(?<goal>\d+)\D*before\D*(?<limit>\d+)\D*$/i],
  ["points", /^(?<goal>\d+)\s*points?\D+(?<limit>\d+)\D*$/i],
  ["flee", /^flee\D*(?<limit>\d+)\D+(?<goal>\d+)$/i],
  ["pursue", /^pursue\D*(?<limit>\d+)\D+(?<goal>\d+)$/i],
];

/** Reads what follows `/task` or `/chase`: a check, a semicolon, and `4 before 3`, `10 points in 3` or `flee 3 of 6`. */
export function readTaskLink(text: string): { check: string; task: Task } {
  const [check = "", ...rest] = text.split(";");
  for (const [kind, shape] of SHAPES) {
    const { goal, limit } = shape.exec(rest.join(";").trim().slice(0, LINK_LIMIT))?.groups ?? {};
    if (goal) return { check, task: requireTask({ kind, goal: Number(goal), limit: Number(limit) }) };
  }
  throw new RuleError("linkNoTask", {}, "The link does not say when the task ends.");
}
