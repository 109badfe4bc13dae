import { compare, type Work } from "./timing.ts";

/** One row of the table, in words. */
export interface Result {
  what: string;
  measured: string;
  beside: string;
  ratio: string;
  goal: string;
  holds: boolean;
}

/** Measures when it is called, so that a run can leave some out. */
export interface Benchmark {
  what: string;
  measure(): Promise<Omit<Result, "what">>;
}

const MOST_FOR_TENFOLD = 12;
const UNITS = [
  ["s", 1],
  ["ms", 1e-3],
  ["µs", 1e-6],
] as const;

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function duration(seconds: number): string {
  const [unit, size] = UNITS.find(([, least]) => seconds >= least) ?? ["ns", 1e-9];
  return `${figure(seconds / size)} ${unit}`;
}

export async function fasterThan(ours: Work, theirs: Work, goal: number): Promise<Omit<Result, "what">> {
  const { first, second, ratio } = await compare(theirs, ours);
  return {
    measured: duration(second),
    beside: duration(first),
    ratio: `${figure(ratio)}× as fast`,
    goal: `at least ${figure(goal)}×`,
    holds: ratio >= goal,
  };
}

export async function growth(tenfold: Work, usual: Work): Promise<Omit<Result, "what">> {
  const { first, second, ratio } = await compare(tenfold, usual);
  return {
    measured: duration(first),
    beside: duration(second),
    ratio: `${figure(ratio)}× the time`,
    goal: `at most ${MOST_FOR_TENFOLD}×`,
    holds: ratio <= MOST_FOR_TENFOLD,
  };
}

export async function shareOf(part: Work, whole: Work, goal: number): Promise<Omit<Result, "what">> {
  const { first, second, ratio } = await compare(part, whole);
  return {
    measured: duration(first),
    beside: duration(second),
    ratio: `${figure(100 * ratio)}% of the time`,
    goal: `at most ${figure(100 * goal)}%`,
    holds: ratio <= goal,
  };
}

export function markdownTable(results: readonly Result[]): string {
  const rows = results.map(({ holds, ...words }) => [...Object.values(words), holds ? "yes" : "**no**"]);
  const headings = ["What", "Measured", "Beside", "Ratio", "Goal", "Holds"];
  return [headings, headings.map(() => "-"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
