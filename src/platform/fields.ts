type DataField = foundry.data.fields.DataField.Any;

/** A Foundry field that remembers the type of its value; the typings' own inference is too slow for deep schemas. */
export type TypedField<Value> = DataField & { readonly valueType: Value };
export type Fields = Record<string, TypedField<unknown>>;
export type Values<Schema extends Fields> = { [Name in keyof Schema]: Schema[Name]["valueType"] };

function holding<Value>(field: DataField): TypedField<Value> {
  return field as TypedField<Value>;
}

interface Bounds {
  min?: number;
  max?: number;
}

const { fields } = foundry.data;

/** Foundry clamps to the bounds without a word, so keep them wider than any legal value. */
export function integer(initial = 0, { min = -9999, max = 9999 }: Bounds = {}): TypedField<number> {
  return holding(new fields.NumberField({ required: true, nullable: false, integer: true, initial, min, max }));
}

export function count(initial = 0, max = 9999): TypedField<number> {
  return integer(initial, { min: 0, max });
}

export function decimal(initial = 0, { min = 0, max = 1e9 }: Bounds = {}): TypedField<number> {
  return holding(new fields.NumberField({ required: true, nullable: false, initial, min, max }));
}

export function integerOrBlank({ min = -9999, max = 9999 }: Bounds = {}): TypedField<number | null> {
  return holding(new fields.NumberField({ required: true, nullable: true, integer: true, initial: null, min, max }));
}

export function text(initial: string | (() => string) = ""): TypedField<string> {
  return holding(new fields.StringField({ required: true, blank: true, initial }));
}

/** `labels` is the language key under which each choice has its name. */
export function choice<Id extends string>(ids: readonly Id[], initial: NoInfer<Id>, labels: string): TypedField<Id> {
  const choices = Object.fromEntries(ids.map((id) => [id, `SKILLWRIGHT.${labels}.${id}`]));
  return holding(new fields.StringField({ required: true, blank: false, choices, initial }));
}

export function toggle(initial = false): TypedField<boolean> {
  return holding(new fields.BooleanField({ initial }));
}

export function html(): TypedField<string> {
  return holding(new fields.HTMLField({ initial: "" }));
}

export function group<Schema extends Fields>(schema: Schema): TypedField<Values<Schema>> {
  return holding(new fields.SchemaField(schema));
}

export function list<Value>(element: TypedField<Value>): TypedField<Value[]> {
  return holding(new fields.ArrayField(element));
}

export function keyed<Value>(element: TypedField<Value>): TypedField<Record<string, Value>> {
  return holding(new fields.TypedObjectField(element));
}

/** Plain data that only our own code writes, and so needs no schema. */
export function snapshot<Value extends object>(): TypedField<Value> {
  return holding(new fields.ObjectField());
}

export function snapshotOrNull<Value extends object>(): TypedField<Value | null> {
  return holding(new fields.ObjectField({ nullable: true, initial: null }));
}

/** What a form needs to know of a model's field. */
export type FieldFacts = { label: string; hint: string } & (
  | { kind: "number"; min: number; max: number; fractions: boolean; optional: boolean }
  | { kind: "select"; choices: Record<string, string> }
  | { kind: "switch" | "text" | "list" }
);

export function describeField(model: { schema: object }, path: string): FieldFacts {
  const field = (model.schema as { getField(path: string): DataField | undefined }).getField(path);
  if (!field) throw new Error(`The data model has no field "${path}".`);
  const { label, hint, min, max, integer, nullable, choices } = field as unknown as Required<Bounds> & {
    label: string;
    hint: string;
    integer: boolean;
    nullable: boolean;
    choices?: Record<string, string>;
  };
  if (field instanceof fields.NumberField) {
    return { kind: "number", label, hint, min, max, fractions: !integer, optional: nullable };
  }
  if (field instanceof fields.BooleanField) return { kind: "switch", label, hint };
  if (field instanceof fields.ArrayField) return { kind: "list", label, hint };
  return choices ? { kind: "select", label, hint, choices } : { kind: "text", label, hint };
}

/** The schema's field for a path under `system`. */
function fieldAt(document: { system: unknown } | undefined, path: string): DataField | undefined {
  const { schema } = (document?.system ?? {}) as { schema?: { getField(path: string): DataField | undefined } };
  return path.startsWith("system.") ? schema?.getField(path.slice("system.".length)) : undefined;
}

export function rangeOfField(document: { system: unknown } | undefined, path: string): Required<Bounds> | undefined {
  const field = fieldAt(document, path);
  if (!(field instanceof fields.NumberField)) return undefined;
  const { min = -Infinity, max = Infinity } = field as Bounds;
  return { min, max };
}

/** What Foundry would store if it were given this value, or undefined if it would refuse it. */
export function cleanedValue(document: { system: unknown } | undefined, path: string, value: unknown): unknown {
  const field = fieldAt(document, path) as { clean(value: unknown): unknown } | undefined;
  const cleaned = field && value !== undefined ? field.clean(foundry.utils.deepClone(value)) : value;
  return Number.isNaN(cleaned) ? undefined : cleaned;
}
