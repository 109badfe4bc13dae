export { mechanic, type CustomMechanic, type CustomOutcome, type Inputs } from "./mechanic.ts";
export type { CheckSpec, Fault, Game } from "./schema.ts";
export { readGame } from "./validate.ts";
