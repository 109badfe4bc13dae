export { type Data, asData, asList, isPlainObject, randomID } from "../../shared/data.ts";
export * from "./clean-html.ts";
export * from "./collection.ts";
export * from "./objects.ts";
export * from "./sorting.ts";
export * from "./text.ts";
export * from "./timing.ts";
