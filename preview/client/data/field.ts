import { type Data, deepClone } from "../utils/index.ts";
import { layers } from "../core/layers.ts";
import type { DataModel } from "./model.ts";
import { type Change, applyChange } from "./changes.ts";
import { DataModelValidationFailure } from "./validation.ts";

export interface FieldContext {
  /** The data of the model that the field belongs to. */
  source?: Data;
  /** Leaves missing keys missing. */
  partial?: boolean;
  /** Leaves embedded documents unchecked, as loading does: a bad one hides only itself. */
  shallow?: boolean;
}

export type Choices = readonly unknown[] | Data | (() => readonly unknown[] | Data);

export function isChoice(choices: Choices, value: unknown): boolean {
  const allowed = typeof choices === "function" ? choices() : choices;
  return Array.isArray(allowed) ? allowed.includes(value) : Object.hasOwn(allowed, String(value));
}

export const joinPath = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare readonly: boolean;
  declare gmOnly: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare validationError: string;
  readonly options: Data;
  name = "";
  parent: DataField | undefined;
  isReference = false;

  static get _defaults(): Data {
    const texts = { label: "", hint: "", validationError: "is not a valid value" };
    return { required: false, nullable: false, readonly: false, gmOnly: false, initial: undefined, ...texts };
  }

  constructor(options: Data = {}, { name = "" }: { name?: string } = {}) {
    this.options = options;
    this.name = name;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  /** Makes `field` a part of this one. A field can be in one place only. */
  protected adopt<T extends DataField>(name: string, field: T): T {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField.`);
    if (field.parent) throw new Error(`The "${field.fieldPath}" field already belongs to another schema.`);
    field.name = name;
    field.parent = this;
    return field;
  }

  children(): [name: string, field: DataField][] {
    return [];
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return Reflect.apply(this.initial, this, [source]);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this.emptyValue();
  }

  /** What a required field with no `initial` starts as. */
  protected emptyValue(): unknown {
    return undefined;
  }

  clean(value: unknown, context: FieldContext = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(context.source);
    return given === undefined || given === null ? given : this._cleanType(this._cast(given), context);
  }

  protected _cast(value: unknown): unknown {
    return value;
  }

  protected _cleanType(value: unknown, _context: FieldContext): unknown {
    return value;
  }

  /** Throws, or returns false, for a value of the wrong kind. */
  protected _validateType(_value: unknown, _context: FieldContext): unknown {
    return true;
  }

  /** Each thing that is wrong with a cleaned value, as "path: reason". */
  problems(value: unknown, path: string, context: FieldContext = {}): string[] {
    const problem = (reason: string) => [path ? `${path}: ${reason}` : reason];
    if (value === undefined) return this.required ? problem("may not be undefined") : [];
    if (value === null) return this.nullable ? [] : problem("may not be null");
    try {
      if (this._validateType(value, context) === false) return problem(this.validationError);
      const inner = this.innerProblems(value, path, context);
      if (inner.length > 0) return inner;
      const { validate } = this.options;
      const refused = typeof validate === "function" && Reflect.apply(validate, this, [value, context]) === false;
      return refused ? problem(this.validationError) : [];
    } catch (error) {
      return problem(error instanceof Error ? error.message : String(error));
    }
  }

  /** The values that this one holds, each with its own field. */
  protected parts(_value: unknown, _context: FieldContext): [key: string | number, field: DataField, value: unknown][] {
    return [];
  }

  protected innerProblems(value: unknown, path: string, context: FieldContext): string[] {
    if (typeof value !== "object") return [];
    return this.parts(value, context).flatMap(([key, field, part]) =>
      field.problems(part, joinPath(path, key), context),
    );
  }

  validate(value: unknown, context: FieldContext = {}): DataModelValidationFailure | undefined {
    const problems = this.problems(value, "", context);
    return problems.length > 0 ? new DataModelValidationFailure(problems) : undefined;
  }

  /** The paths in a value that cleaning would drop without a word. */
  unknownPaths(value: unknown, path: string, context: FieldContext = {}): string[] {
    return this.parts(value, context).flatMap(([key, field, part]) =>
      // Whether Foundry refuses this null or puts the initial value in its place is unconfirmed.
      part === null && !field.nullable
        ? `${joinPath(path, key)} that takes null`
        : field.unknownPaths(part, joinPath(path, key), context),
    );
  }

  /** Lets the models nested in a value migrate their own data. */
  migrate(value: unknown, context: FieldContext): void {
    for (const [, field, part] of this.parts(value, context)) field.migrate(part, context);
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  toObject(value: unknown): unknown {
    return deepClone(value);
  }

  /** The field at a path below this one. */
  fieldAt(path: string[]): DataField | undefined {
    return path.length === 0 ? this : undefined;
  }

  /** The value after an Active Effect's change. A result that the field does not allow leaves it as it was. */
  applyChange(value: unknown, model: DataModel, change: Change): unknown {
    const result = this.clean(applyChange(value, this.castChange(change.value), change.type));
    return this.validate(result) ? value : this.initialize(result, model);
  }

  protected castChange(value: unknown): unknown {
    return this._cast(value);
  }

  toInput(config: Data = {}): HTMLElement {
    return layers.fieldInput(this, config);
  }

  toFormGroup(groupConfig: Data = {}, inputConfig: Data = {}): HTMLElement {
    return layers.fieldGroup(this, groupConfig, inputConfig);
  }
}
