/** A fault in what the user gave us. Its message says all there is to say, so no stack is shown. */
export class InputError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `work`, and puts `place` in front of the message of anything that it throws. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const faults = messageOf(error).split("\n");
    const message = error instanceof InputError ? faults.map((fault) => `${place}: ${fault}`).join("\n") : undefined;
    throw new InputError(message ?? `${place}: ${faults.map((line) => line.trim()).join(" ")}`, { cause: error });
  }
}

/** Like `map`, but goes on past a bad element, so that one run reports every fault. */
export function mapAll<T, U>(list: readonly T[], convert: (element: T, index: number) => U): U[] {
  const faults: string[] = [];
  const results = list.flatMap((element, index) => {
    try {
      return [convert(element, index)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  if (faults.length) throw new InputError(faults.join("\n"));
  return results;
}

export async function runCommand(command: () => Promise<void> | void): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof InputError ? error.message : error);
    process.exitCode = 1;
  }
}
