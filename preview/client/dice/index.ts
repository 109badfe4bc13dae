export { Roll } from "./roll.ts";
export * as terms from "./terms/index.ts";
