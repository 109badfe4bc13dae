import type { Warning } from "./problems.ts";

export interface Budget {
  spent: number;
  total: number;
}

/** One step of making a character, as it stands. */
export interface CreationStep {
  key: string;
  done: boolean;
  budget?: Budget;
  warnings: Warning[];
}

/** A step that is done when its points are spent, and warns when they are overspent. */
export function budgetStep(key: string, budget: Budget, warnings: Warning[] = []): CreationStep {
  const over = budget.spent - budget.total;
  const overspent = over > 0 ? [{ code: "overspent", details: { over, total: budget.total } }] : [];
  return { key, done: over >= 0, budget, warnings: [...overspent, ...warnings] };
}

/** How tough a quickly made NPC is, from least to most. */
export const TOUGHNESSES = ["weak", "average", "strong"] as const;
export type Toughness = (typeof TOUGHNESSES)[number];
