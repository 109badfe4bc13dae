export { getDocumentClass } from "../core/config.ts";
export * from "./classes.ts";
export { Document } from "./document.ts";
