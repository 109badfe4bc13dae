/** Does a piece of work this many times, and gives the CPU seconds that they took. */
export type Work = (times: number) => number | Promise<number>;

export interface Comparison {
  /** Seconds for one run of each. */
  first: number;
  second: number;
  /** The first over the second. */
  ratio: number;
}

const ROUNDS = 21;
const BATCH_SECONDS = 0.05;

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** How many runs fill a batch. Finding out also warms the code up. */
async function batchSize(work: Work): Promise<number> {
  await work(1);
  let times = 1;
  while ((await work(times)) < BATCH_SECONDS) times *= 2;
  return times;
}

/** The two take turns, and each round gives a ratio, so that whatever slows the machine slows both. */
export async function compare(first: Work, second: Work): Promise<Comparison> {
  const [firstTimes, secondTimes] = [await batchSize(first), await batchSize(second)];
  const rounds: Comparison[] = [];
  while (rounds.length < ROUNDS) {
    const round = { first: (await first(firstTimes)) / firstTimes, second: (await second(secondTimes)) / secondTimes };
    rounds.push({ ...round, ratio: round.first / round.second });
  }
  const middle = (key: keyof Comparison) => median(rounds.map((round) => round[key]));
  return { first: middle("first"), second: middle("second"), ratio: middle("ratio") };
}

/** Holds each result, so that the compiler cannot skip building it. */
export const sink: { result?: unknown } = {};

export function inThisProcess(run: () => unknown): Work {
  return (times) => {
    const start = process.cpuUsage();
    for (let count = 0; count < times; count++) sink.result = run();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  };
}
