import { asData, type Data, deepClone, isPlainObject } from "../utils/index.ts";
import { parseOrKeep } from "./changes.ts";
import { DataField, type FieldContext, joinPath } from "./field.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;
type Parts = [key: string | number, field: DataField, value: unknown][];

const mapValues = (data: Data, transform: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(data).map(([key, value]) => [key, transform(value, key)]));

/** A reference may initialise to a function, which then serves as the property's getter. */
export function assignInitialized(target: object, field: DataField, value: unknown): void {
  if (field.isReference) {
    const slot = typeof value === "function" ? { get: value as () => unknown, set() {} } : { value, writable: true };
    Object.defineProperty(target, field.name, { ...slot, configurable: true, enumerable: true });
  } else (target as Data)[field.name] = value;
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }

  protected override emptyValue(): unknown {
    return {};
  }

  protected override _cast(value: unknown): unknown {
    if (isPlainObject(value)) return value;
    const { toObject } = Object(value) as { toObject?: () => unknown };
    return toObject ? toObject.call(value) : {};
  }

  protected override castChange(value: unknown): unknown {
    return this._cast(parseOrKeep(value));
  }

  protected override _validateType(value: unknown): void {
    if (!isPlainObject(value)) throw new Error("must be an object");
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }
}

export class TypedObjectField extends ObjectField {
  declare validateKey: ((key: string) => boolean | undefined) | undefined;
  readonly element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }

  constructor(element: DataField, options: Data = {}, context = {}) {
    super(options, context);
    this.element = this.adopt("element", element);
  }

  override children(): [string, DataField][] {
    return [["element", this.element]];
  }

  protected override parts(value: unknown): Parts {
    return Object.entries(asData(value)).map(([key, entry]) => [key, this.element, entry]);
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    const kept = Object.entries(asData(value)).filter(([key]) => this.validateKey?.(key) !== false);
    return mapValues(Object.fromEntries(kept), (entry) => this.element.clean(entry, context));
  }

  override unknownPaths(value: unknown, path: string, context?: FieldContext): string[] {
    const refused = Object.keys(asData(value)).filter((key) => this.validateKey?.(key) === false);
    return [...refused.map((key) => joinPath(path, key)), ...super.unknownPaths(value, path, context)];
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? mapValues(value, (entry) => this.element.toObject(entry)) : value;
  }

  override fieldAt(path: string[]): DataField | undefined {
    return path.length === 0 ? this : this.element.fieldAt(path.slice(1));
  }
}

export class SchemaField extends ObjectField {
  readonly fields: Schema;
  readonly #entries: [string, DataField][];

  constructor(fields: Schema, options: Data = {}, context = {}) {
    super(options, context);
    this.#entries = Object.entries(fields).map(([name, field]) => [name, this.adopt(name, field)]);
    this.fields = Object.fromEntries(this.#entries);
  }

  [Symbol.iterator](): Iterator<DataField> {
    return this.values().values();
  }

  keys(): string[] {
    return Object.keys(this.fields);
  }

  values(): DataField[] {
    return Object.values(this.fields);
  }

  entries(): [string, DataField][] {
    return this.#entries;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.has(name) ? this.fields[name] : undefined;
  }

  getField(path: string | string[]): DataField | undefined {
    return this.fieldAt(typeof path === "string" ? path.split(".") : path);
  }

  override fieldAt([first, ...rest]: string[]): DataField | undefined {
    return first === undefined ? this : this.get(first)?.fieldAt(rest);
  }

  override children(): [string, DataField][] {
    return this.entries();
  }

  override getInitialValue(source?: Data): unknown {
    const initial = super.getInitialValue(source);
    return isPlainObject(initial) ? this._cleanType(initial, { source }) : initial;
  }

  #present(data: Data, { partial }: FieldContext): [string, DataField][] {
    return partial ? this.#entries.filter(([name]) => name in data) : this.#entries;
  }

  protected override parts(value: unknown, context: FieldContext): Parts {
    const data = asData(value);
    return this.#present(data, context).map(([name, field]) => [name, field, data[name]]);
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    const data = asData(value);
    for (const key of Object.keys(data)) if (!this.has(key)) Reflect.deleteProperty(data, key);
    for (const [name, field] of this.#present(data, context)) data[name] = field.clean(data[name], context);
    return data;
  }

  override migrate(value: unknown, context: FieldContext): void {
    const data = asData(value);
    for (const [name, field] of this.#entries) if (typeof data[name] === "object") field.migrate(data[name], context);
  }

  override unknownPaths(value: unknown, path: string, context?: FieldContext): string[] {
    const strangers = Object.keys(asData(value)).filter((key) => !this.has(key));
    return [...strangers.map((key) => joinPath(path, key)), ...super.unknownPaths(value, path, context)];
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!isPlainObject(value)) return value;
    const prepared = {};
    for (const [name, field] of this.entries())
      assignInitialized(prepared, field, field.initialize(value[name], model));
    return prepared;
  }

  override toObject(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(this.entries().map(([name, field]) => [name, field.toObject(Reflect.get(value, name))]));
  }
}

export class ArrayField extends DataField {
  declare min: number;
  declare max: number;
  readonly element: DataField;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  constructor(element: DataField, options: Data = {}, context = {}) {
    super(options, context);
    this.element = this.adopt("element", element);
  }

  override children(): [string, DataField][] {
    return [["element", this.element]];
  }

  protected override emptyValue(): unknown {
    return [];
  }

  /** An object with numeric keys, which is what "list.0.x" expands to, becomes an array of only those entries. */
  protected override _cast(value: unknown): unknown[] {
    if (Array.isArray(value) || value instanceof Set) return [...(value as unknown[])];
    if (!isPlainObject(value)) return [value];
    const indexed = Object.entries(value).filter(([key]) => /^\d+$/.test(key));
    return Array.from(Object.assign([], Object.fromEntries(indexed)));
  }

  protected override castChange(value: unknown): unknown {
    return this._cast(parseOrKeep(value));
  }

  protected override parts(value: unknown): Parts {
    return Array.isArray(value) || isPlainObject(value)
      ? this._cast(value).map((entry, i) => [i, this.element, entry])
      : [];
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    return (value as unknown[]).map((entry) => this.element.clean(entry, { ...context, partial: false }));
  }

  protected override _validateType(value: unknown): void {
    if (!Array.isArray(value)) throw new Error("must be an array");
    if (value.length < this.min) throw new Error(`cannot have fewer than ${this.min} elements`);
    if (value.length > this.max) throw new Error(`cannot have more than ${this.max} elements`);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry, model)) : value;
  }

  override toObject(value: unknown): unknown {
    return value ? this._cast(value).map((entry) => this.element.toObject(entry)) : value;
  }

  override fieldAt(path: string[]): DataField | undefined {
    return path.length === 0 ? this : this.element.fieldAt(path.slice(1));
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    const entries = super.initialize(value, model);
    return Array.isArray(entries) ? new Set(entries) : entries;
  }
}
