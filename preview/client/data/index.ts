export * as fields from "./fields.ts";
export { DataModel } from "./model.ts";
export { TypeDataModel } from "./type-data-model.ts";
export { DataModelValidationError } from "./validation.ts";
