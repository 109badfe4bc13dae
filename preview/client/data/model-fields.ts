import { asData, type Data, isPlainObject } from "../utils/index.ts";
import { ObjectField } from "./container-fields.ts";
import type { DataField, FieldContext } from "./field.ts";
import type { DataModel } from "./model.ts";

/** A field whose value is the source of another data model. */
export abstract class ModelField extends ObjectField {
  protected abstract modelFor(context: FieldContext): typeof DataModel | undefined;

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    return this.modelFor(context)?.cleanData(asData(value), { partial: context.partial }) ?? value;
  }

  protected override innerProblems(value: unknown, path: string, context: FieldContext): string[] {
    return this.modelFor(context)?.problems(asData(value), path, context) ?? [];
  }

  override unknownPaths(value: unknown, path: string, context: FieldContext = {}): string[] {
    return this.modelFor(context)?.schema.unknownPaths(value, path, { source: asData(value) }) ?? [];
  }

  override migrate(value: unknown, context: FieldContext): void {
    if (isPlainObject(value)) this.modelFor(context)?.migrateInPlace(value, { partial: context.partial });
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.modelFor({ source: parent._source });
    if (!model || !isPlainObject(value)) return super.initialize(value, parent);
    return new model(value, { parent, checked: true });
  }

  override toObject(value: unknown): unknown {
    const { toObject } = Object(value) as { toObject?: (source: boolean) => unknown };
    return toObject ? toObject.call(value, false) : super.toObject(value);
  }
}

export class EmbeddedDataField extends ModelField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}, context = {}) {
    super(options, context);
    this.model = model;
  }

  protected modelFor(): typeof DataModel {
    return this.model;
  }

  get fields(): Record<string, DataField> {
    return this.model.schema.fields;
  }

  override children(): [string, DataField][] {
    return this.model.schema.entries();
  }

  override fieldAt(path: string[]): DataField | undefined {
    return path.length === 0 ? this : this.model.schema.fieldAt(path);
  }
}
