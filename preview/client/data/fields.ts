export { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "./container-fields.ts";
export { DataField } from "./field.ts";
export { EmbeddedDataField } from "./model-fields.ts";
export * from "./scalar-fields.ts";
export * from "./text-fields.ts";
