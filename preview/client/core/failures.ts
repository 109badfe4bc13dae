export type FailureKind =
  | "missing-api"
  | "deprecated"
  | "unknown-path"
  | "invalid-data"
  | "translation"
  | "template"
  | "image"
  | "permission"
  | "write-in-preparation"
  | "error";

export interface Failure {
  kind: FailureKind;
  message: string;
}

/** Everything that went wrong in this tab, including what the system caught and swallowed. */
export const failures: Failure[] = [];

const reported = new WeakSet<object>();

/** Records a failure and lets the caller go on. */
export function report(kind: FailureKind, problem: unknown): Error {
  const error = problem instanceof Error ? problem : new Error(String(problem));
  if (reported.has(error)) return error;
  reported.add(error);
  failures.push({ kind, message: error.message });
  console.error(`Preview (${kind}):`, error);
  return error;
}

/** Records a failure and throws it. */
export function fail(kind: FailureKind, problem: unknown): never {
  throw report(kind, problem);
}

export function missingApi(name: string): never {
  return fail("missing-api", `${name} does not exist in this generation of Foundry, or the preview lacks it.`);
}

export function deprecated(name: string, replacement: string): never {
  return fail("deprecated", `${name} is deprecated. Use ${replacement}.`);
}
