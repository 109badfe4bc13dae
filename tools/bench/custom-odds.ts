import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { custom } from "../../src/engine/index.ts";
import { readJson } from "../files.ts";
import { ROOT } from "../paths.ts";
import { fasterThan, type Benchmark } from "./results.ts";
import { inThisProcess } from "./timing.ts";

const GOAL = 20;
const ROLLS_FOR_ESTIMATE = 1000;

/** The dice of each game's last case, in the library's notation. */
const NOTATIONS = ["1d20+1d20", "1d20", "1d100", "2d6", "{1d12!!,1d6!!}kh1", "4d6kh1", "6d6>=6", "6d6>=5"];

interface Sample {
  check: unknown;
  cases: { inputs: custom.Inputs }[];
}

/** The library only rolls and counts totals, which is less than grading them would take. */
function estimate(notation: string): () => unknown {
  const roll = new DiceRoll(notation);
  return () => {
    const totals = new Map<number, number>();
    for (let count = 0; count < ROLLS_FOR_ESTIMATE; count++) {
      roll.roll();
      totals.set(roll.total, (totals.get(roll.total) ?? 0) + 1);
    }
    return totals;
  };
}

export const CUSTOM_ODDS: Benchmark = {
  what: "Odds of checks as data, median of 8",
  async measure() {
    const results = [];
    for (const [place, { check, cases }] of (readJson(ROOT, "test/fixtures/mechanics.json") as Sample[]).entries()) {
      const [{ odds }, inputs] = [custom.mechanic(check), cases.at(-1)?.inputs ?? {}];
      const theirs = inThisProcess(estimate(NOTATIONS[place] ?? ""));
      results.push(
        await fasterThan(
          inThisProcess(() => odds(inputs)),
          theirs,
          GOAL,
        ),
      );
    }
    const times = ({ ratio }: { ratio: string }) => parseFloat(ratio.replaceAll(",", ""));
    // Of the two in the middle, the slower.
    const median = results.sort((a, b) => times(a) - times(b))[results.length / 2 - 1];
    if (!median) throw new RangeError("The games have no middle.");
    return median;
  },
};
