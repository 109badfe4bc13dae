import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { redux, sanctioned, skillTwenty } from "../../src/engine/index.ts";
import { fasterThan, type Benchmark } from "./results.ts";
import { inThisProcess } from "./timing.ts";

const GOALS = { roll: 2, odds: 1000 };
const ROLLS_FOR_ESTIMATE = 1000;

const D20 = { modifier: 5, target: 15 };
const D10 = { skill: 7, stat: 5, target: 12 };
const POOL = { rankBonus: 4, attributeBonus: 2, difficulty: 10, level: 2 };
const LARGEST_POOL = { rankBonus: 16, attributeBonus: 5, rank: 200, difficulty: 12, level: 4 };

/** The library parses the notation once. It draws on `Math.random`, as our side does. */
function libraryRoll(notation: string): () => number {
  const roll = new DiceRoll(notation);
  return () => {
    roll.roll();
    return roll.total;
  };
}

function rolling(what: string, ours: () => unknown, notation: string, target: number): Benchmark {
  const total = libraryRoll(notation);
  const theirs = inThisProcess(() => total() >= target);
  return { what, measure: () => fasterThan(inThisProcess(ours), theirs, GOALS.roll) };
}

function estimatedOdds(): () => unknown {
  const successes = libraryRoll("21d20!>=17>=12");
  return () => {
    const grades: Record<string, number> = {};
    for (let count = 0; count < ROLLS_FOR_ESTIMATE; count++) {
      const grade = sanctioned.gradeOf(successes(), LARGEST_POOL.level);
      grades[grade] = (grades[grade] ?? 0) + 1 / ROLLS_FOR_ESTIMATE;
    }
    return grades;
  };
}

export const DICE: Benchmark[] = [
  rolling("Roll a d20 check", () => skillTwenty.roll(D20, Math.random), "1d20+5", D20.target),
  rolling("Roll an exploding d10", () => redux.roll(D10, Math.random), "1d10!+7", D10.target),
  rolling("Roll a pool of 6", () => sanctioned.roll(POOL, Math.random), "6d20!=20>=10", POOL.level),
  {
    what: "Exact odds of 21 dice, threat range 17",
    measure() {
      const exact = inThisProcess(() => sanctioned.odds(LARGEST_POOL));
      return fasterThan(exact, inThisProcess(estimatedOdds()), GOALS.odds);
    },
  },
];
