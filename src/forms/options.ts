import { optionalBoolean, requireObject } from "../engine/core/problems.ts";

const SWITCHES = ["dialog", "secret", "unseen"];

/** A copy of what a macro gave, whose switches are true, false or missing. */
export function readOptions<Options extends object>(given: Options | null | undefined, field = "options") {
  const options = requireObject<Partial<Options>>(field, given ?? {});
  for (const [name, value] of Object.entries(options)) if (SWITCHES.includes(name)) optionalBoolean(name, value);
  return { ...options };
}
