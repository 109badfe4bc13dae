import type { Plan } from "./check.ts";

/** From worst to best. */
export const GRADES = ["bunk", "failure", "flimsyFailure", "flimsySuccess", "success", "cool"] as const;
export type Grade = (typeof GRADES)[number];

export function isSuccess(grade: Grade): boolean {
  return grade === "flimsySuccess" || grade === "success" || grade === "cool";
}

export function gradeOf(plan: Plan, total: number, target: number): Grade {
  if (plan.classic || plan.dice === 0) return total >= target ? "success" : "failure";
  if (total >= 2 * target) return "cool";
  if (2 * total < target) return "bunk";
  if (total >= target) return total === target ? "flimsySuccess" : "success";
  return total === target - 1 ? "flimsyFailure" : "failure";
}
