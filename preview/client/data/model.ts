import { noteOverrides } from "../core/api-record.ts";
import { applyDiff, REPLACE, withoutPrefix } from "../../shared/diff.ts";
import type { DocumentName } from "../../shared/hierarchy.ts";
import { fail, report } from "../core/failures.ts";
import { isV14, release } from "../core/release.ts";
import { asData, type Data, deepClone, expandObject, isPlainObject } from "../utils/index.ts";
import { assignInitialized, type Schema, SchemaField } from "./container-fields.ts";
import type { FieldContext } from "./field.ts";
import { fromPrefixes, toPrefixes } from "./operators.ts";
import { sourceDiff } from "./source-diff.ts";
import { DataModelValidationError } from "./validation.ts";

export interface ModelOptions {
  parent?: DataModel | null;
  /** False tolerates invalid data. */
  strict?: boolean;
  /** The host's own mark for a source that has been migrated, cleaned and validated already. */
  checked?: boolean;
}

export interface SourceUpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
  diff?: boolean;
}

const schemas = { 13: new WeakMap<object, SchemaField>(), 14: new WeakMap<object, SchemaField>() };

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];

  /** The stored data. A nested model shares this object with its parent. */
  declare _source: Data;
  declare readonly parent: DataModel | null;

  constructor(data: Data | DataModel = {}, options: ModelOptions = {}) {
    noteOverrides(new.target);
    const given = data instanceof DataModel ? data.toObject() : data;
    Object.defineProperty(this, "parent", { value: options.parent ?? null });
    const source = options.checked ? given : this._initializeSource(given, options);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    this._configure(options);
    if (!options.checked) this.validate({ strict: options.strict });
    this._initialize(options);
  }

  static defineSchema(): Schema {
    throw new Error(`${this.name} must define its schema.`);
  }

  static get schema(): SchemaField {
    const cache = schemas[release.generation];
    if (!cache.has(this)) cache.set(this, this.createSchema());
    return cache.get(this) as SchemaField;
  }

  protected static createSchema(): SchemaField {
    return new SchemaField(this.defineSchema());
  }

  static cleanData(source: Data = {}, { partial }: FieldContext = {}): Data {
    return asData(this.schema.clean(source, { source, partial }));
  }

  static migrateData(source: Data, _options?: FieldContext): Data {
    return source;
  }

  static migrateDataSafe(source: Data, options: FieldContext = {}): Data {
    try {
      const migrated = isV14() ? this.migrateData(source, options) : this.migrateData(source);
      if (migrated !== source) report("error", `${this.name}.migrateData must change and return its argument.`);
    } catch (error) {
      report("error", error);
    }
    return source;
  }

  /** Migrates this model's data and that of every model nested in it. */
  static migrateInPlace(data: Data, { partial, source = data }: FieldContext = {}): Data {
    this.migrateDataSafe(data, { partial });
    this.schema.migrate(data, { source, partial });
    return data;
  }

  static validateJoint(_data: Data): void {}

  static problems(source: Data, path = "", { partial, shallow }: FieldContext = {}): string[] {
    const problems = this.schema.problems(source, path, { source, partial, shallow });
    try {
      if (problems.length === 0 && !partial) this.validateJoint(source);
    } catch (error) {
      problems.push([path, error instanceof Error ? error.message : String(error)].filter(Boolean).join(": "));
    }
    return problems;
  }

  static fromSource<T extends typeof DataModel>(this: T, source: Data, options: ModelOptions = {}): InstanceType<T> {
    return new this(source, { strict: false, ...options }) as InstanceType<T>;
  }

  static fromJSON<T extends typeof DataModel>(this: T, json: string): InstanceType<T> {
    return this.fromSource(asData(JSON.parse(json)));
  }

  get schema(): SchemaField {
    return modelOf(this).schema;
  }

  get invalid(): boolean {
    return modelOf(this).problems(this._source).length > 0;
  }

  protected _initializeSource(data: Data, _options: ModelOptions): Data {
    const model = modelOf(this);
    const expanded = Object.keys(data).some((key) => key.includes(".")) ? expandObject(data) : data;
    return model.cleanData(model.migrateInPlace(expanded));
  }

  protected _configure(_options: ModelOptions): void {}

  protected _initialize(_options: ModelOptions = {}): void {
    for (const [name, field] of this.schema.entries()) {
      assignInitialized(this, field, field.initialize(this._source[name], this));
    }
  }

  reset(): void {
    this._initialize();
  }

  /** Checks the source or, given `changes`, the source as they would leave it. */
  validate(options: Data & { changes?: Data; strict?: boolean } = {}): boolean {
    const { changes, strict = true } = options;
    try {
      if (changes) planUpdate(this, changes);
      else assertValid(modelOf(this), modelOf(this).problems(this._source));
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  updateSource(changes: Data = {}, options: SourceUpdateOptions = {}): Data {
    const diff = planUpdate(this, changes, options);
    if (!options.dryRun) {
      applyDiff(this._source, diff, documentNameOf(this));
      this._initialize();
    }
    return fromPrefixes(diff);
  }

  clone(changes: Data = {}, options: ModelOptions = {}): unknown {
    const source = applyDiff(this.toObject(), toPrefixes(expandObject(changes)));
    return new (modelOf(this))(source, { parent: this.parent, ...options });
  }

  toObject(source = true): Data {
    return source ? deepClone(this._source) : asData(this.schema.toObject(this));
  }

  toJSON(): Data {
    return this.toObject();
  }
}

const modelOf = (instance: DataModel): typeof DataModel => instance.constructor as typeof DataModel;

const documentNameOf = (instance: DataModel) =>
  Reflect.get(modelOf(instance), "documentName") as DocumentName | undefined;

export function assertValid(model: typeof DataModel, problems: string[]): void {
  if (problems.length > 0)
    throw new DataModelValidationError(`${model.name} is not valid:\n  ${problems.join("\n  ")}`);
}

/** Fails on keys that Foundry would drop in silence. */
export function assertKnownPaths(model: typeof DataModel, data: Data, source = data): void {
  const unknown = model.schema.unknownPaths(data, "", { source });
  if (unknown.length > 0) fail("unknown-path", `${model.name} has no field ${unknown.join(", ")}.`);
}

/** Migrates, cleans and validates changes, and returns the difference they make without applying it. */
export function planUpdate(instance: DataModel, requested: Data, options: SourceUpdateOptions = {}): Data {
  const [model, name, source] = [modelOf(instance), documentNameOf(instance), instance._source];
  const expanded = expandObject(requested);
  model.migrateInPlace(expanded, { partial: true, source: { type: expanded.type ?? source.type } });
  const entries = Object.entries(toPrefixes(expanded)).map(([key, value]): [string, unknown] => {
    const replace = options.recursive === false && (isPlainObject(value) || Array.isArray(value));
    return [replace ? REPLACE + withoutPrefix(key) : key, value];
  });
  const changes = Object.fromEntries(entries);
  if (name && (changes.type ?? source.type) !== source.type && "system" in source && !(`${REPLACE}system` in changes)) {
    throw new DataModelValidationError("The type of a document can change only if its system data is force-replaced.");
  }

  const touched = Object.keys(changes).map(withoutPrefix);
  const before = Object.fromEntries(touched.map((key) => [key, source[key]]));
  const after = applyDiff(deepClone(before), changes, name);
  const context = { source: { ...source, ...after } };
  assertKnownPaths(model, after, context.source);
  const fields = model.schema.entries().filter(([key]) => touched.includes(key));
  for (const [key, field] of fields) after[key] = field.clean(after[key], context);
  assertValid(
    model,
    fields.flatMap(([key, field]) => field.problems(after[key], key, context)),
  );
  model.validateJoint({ ...source, ...after });
  return sourceDiff({ before, after, changes, unchanged: options.diff === false, name });
}
