export * as custom from "./custom/index.ts";
export * as disciplines from "./disciplines/index.ts";
export * as redux from "./redux/index.ts";
export * as sanctioned from "./sanctioned/index.ts";
export * as simpleTwenty from "./simpleTwenty/index.ts";
export * as skillTwenty from "./skillTwenty/index.ts";
export { RuleError } from "./core/problems.ts";
export * as lists from "./lists/index.ts";
