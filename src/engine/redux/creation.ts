import { budgetStep } from "../core/creation.ts";
import type { Budget, CreationStep } from "../core/creation.ts";
import { sum } from "../core/numbers.ts";
import type { Warning } from "../core/problems.ts";
import { levelForIp, skillCap } from "./skills.ts";
import type { Training } from "./skills.ts";
import { STAT_RANGE, STATS } from "./stats.ts";
import type { Stat, Stats } from "./stats.ts";
import { STUDY_RATINGS } from "./study.ts";

export const STARTING = { statPoints: 45, studyYears: 6 } as const;
export const CLASSIC_STARTING = { statDice: 9, careerSkills: 10, careerPoints: 40, freePoints: 10, level: 10 } as const;

/** What the 9d10 of classic play can come to. */
export const STAT_POINT_RANGE = { min: 9, max: 90 } as const;

export interface BuildSkill extends Training {
  key: string;
  stat: Stat;
  /** Shown in warnings in place of the key. */
  name?: string;
  /** A skill of the character's line of work. Only classic play has a budget for them. */
  career?: boolean;
  /** The skill that the profession is known for, which is the first that it names. */
  signature?: boolean;
}

/** A character in the making. */
export interface Build {
  stats: Stats;
  skills: readonly BuildSkill[];
  classic?: boolean;
  /** In classic play, what the 9d10 came to, and missing until they are rolled. */
  statPoints?: number | null;
  studyYears?: number;
}

export function statBudget({ stats, statPoints }: Build): Budget {
  return { spent: sum(Object.values(stats)), total: statPoints ?? STARTING.statPoints };
}

/** The Study Rating that it took to earn the skills' IP, however they were entered. */
export function ratingSpent({ stats, skills }: Build): number {
  return sum(skills.map(({ ip, stat }) => ip / Math.max(1, stats[stat])));
}

export function studyBudget(build: Build): Budget {
  const total = (build.studyYears ?? STARTING.studyYears) * STUDY_RATINGS.year;
  return { spent: Math.round(ratingSpent(build)), total };
}

/** Levels in career skills beyond their own 40 points are paid for with free points. */
export function classicBudgets({ skills }: Build): Record<"careerSkills" | "careerPoints" | "freePoints", Budget> {
  const career = skills.filter((skill) => skill.career);
  const careerPoints = Math.min(CLASSIC_STARTING.careerPoints, sum(career.map(levelForIp)));
  return {
    careerSkills: { spent: career.length, total: CLASSIC_STARTING.careerSkills },
    careerPoints: { spent: careerPoints, total: CLASSIC_STARTING.careerPoints },
    freePoints: { spent: sum(skills.map(levelForIp)) - careerPoints, total: CLASSIC_STARTING.freePoints },
  };
}

export function startingCap({ classic, stats }: Build, skill: BuildSkill): number {
  return classic ? CLASSIC_STARTING.level : skillCap(stats[skill.stat]);
}

function statWarnings({ stats }: Build): Warning[] {
  const inRange = STATS.every((stat) => stats[stat] >= STAT_RANGE.min && stats[stat] <= STAT_RANGE.max);
  return inRange ? [] : [{ code: "statOutOfRange", details: { ...STAT_RANGE } }];
}

function capWarnings(build: Build): Warning[] {
  return build.skills.flatMap((skill) => {
    const details = { skill: skill.name ?? skill.key, cap: startingCap(build, skill) };
    return levelForIp(skill) > details.cap ? [{ code: "skillPastCap", details }] : [];
  });
}

export function studyStep(build: Build): CreationStep {
  return budgetStep("study", studyBudget(build), capWarnings(build));
}

export function creationSteps(build: Build): CreationStep[] {
  const stats = budgetStep("stats", statBudget(build), statWarnings(build));
  if (!build.classic) return [stats, studyStep(build)];

  const rolled = typeof build.statPoints === "number";
  const { careerSkills, careerPoints, freePoints } = classicBudgets(build);
  return [
    { key: "statRoll", done: rolled, warnings: [] },
    rolled ? stats : { key: "stats", done: false, warnings: statWarnings(build) },
    budgetStep("careerSkills", careerSkills),
    budgetStep("careerPoints", careerPoints),
    budgetStep("freePoints", freePoints, capWarnings(build)),
  ];
}
