import { builtSizes, SIZE_GOALS } from "../build/sizes.ts";
import { figure, type Benchmark } from "./results.ts";

function size(what: string, key: keyof typeof SIZE_GOALS): Benchmark {
  return {
    what,
    measure() {
      const [bytes, goal] = [builtSizes()[key], SIZE_GOALS[key]];
      return Promise.resolve({
        measured: `${bytes.toLocaleString("en")} B`,
        beside: "",
        ratio: `${figure((100 * bytes) / goal)}% of the goal`,
        goal: `at most ${goal.toLocaleString("en")} B`,
        holds: bytes <= goal,
      });
    },
  };
}

export const SIZES = [size("All scripts, gzipped", "scripts"), size("Installed folder", "folder")];
