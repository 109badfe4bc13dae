import type { DocumentName } from "../../shared/hierarchy.ts";
import { LEVELS } from "../../shared/permissions.ts";
import { EmbeddedCollection } from "../collections/embedded.ts";
import { CONFIG, getDocumentClass } from "../core/config.ts";
import { early } from "../core/globals.ts";
import { release } from "../core/release.ts";
import type { DataField, FieldContext } from "../data/field.ts";
import { type DataModel, fields } from "../data/index.ts";
import { ModelField } from "../data/model-fields.ts";
import { asData, asList, type Data, randomID } from "../utils/index.ts";
import type { Document } from "./document.ts";

/** The `system` field, whose model depends on the document's subtype. */
export class TypeDataField extends ModelField {
  readonly documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super();
    this.documentName = documentName;
  }

  protected modelFor({ source }: FieldContext): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[typeof source?.type === "string" ? source.type : "base"];
  }
}

class EmbeddedDocumentField extends ModelField {
  readonly documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super();
    this.documentName = documentName;
  }

  protected modelFor(): typeof DataModel {
    return getDocumentClass(this.documentName);
  }
}

export class EmbeddedCollectionField extends fields.ArrayField {
  readonly documentName: DocumentName;

  constructor(documentName: DocumentName) {
    super(new EmbeddedDocumentField(documentName));
    this.documentName = documentName;
  }

  protected override _cleanType(value: unknown, context: FieldContext): unknown {
    const entries = asList(super._cleanType(value, context));
    for (const entry of entries) entry._id ??= randomID();
    return entries;
  }

  protected override innerProblems(value: unknown, path: string, context: FieldContext): string[] {
    if (context.shallow) return [];
    const ids = asList(value).map(({ _id }) => _id);
    const repeated = new Set(ids).size < ids.length ? [`${path}: holds one _id twice`] : [];
    return [...repeated, ...super.innerProblems(value, path, context)];
  }

  override initialize(_value: unknown, model: Document): unknown {
    const existing: unknown = Reflect.get(model, this.name);
    if (existing instanceof EmbeddedCollection) return existing.initialize();
    return new EmbeddedCollection(this.name, model, this.documentName).initialize();
  }

  override toObject(value: unknown): unknown {
    return value instanceof EmbeddedCollection ? value.toObject(false) : super.toObject(value);
  }
}

export const nameField = (): DataField => new fields.StringField({ required: true, blank: false });

export const imageField = (initial: unknown = null): DataField =>
  new fields.FilePathField({ categories: ["IMAGE"], initial });

export const wholeNumber = (initial: number | null): DataField =>
  new fields.NumberField({ required: true, nullable: initial === null, integer: true, initial });

export const numberField = (initial: number | null): DataField =>
  new fields.NumberField({ required: true, nullable: initial === null, initial });

export const choiceField = (choices: object, initial: unknown): DataField =>
  new fields.NumberField({ required: true, choices: Object.values(choices), initial });

export const reference = (documentName: DocumentName, options: Data = {}): DataField =>
  new fields.ForeignDocumentField({ documentName }, options);

export const authorField = (): DataField => reference("User", { initial: () => early.game.user?.id ?? null });

export function ownershipField(level: number = LEVELS.NONE): DataField {
  const validate = (ownership: Data) =>
    Object.values(ownership).every((given) => Object.values<unknown>(LEVELS).includes(given));
  return new fields.ObjectField({ initial: { default: level }, validate, validationError: "has an unknown level" });
}

/** The `type` and `system` fields. A subtype exists only if a manifest declares it. */
export function subtypeFields(documentName: DocumentName, initial?: string): Record<string, DataField> {
  const validate = (type: string) => {
    if (getDocumentClass(documentName).TYPES.includes(type)) return;
    throw new Error(`"${type}" is not a valid type for the ${documentName} document class`);
  };
  const type = new fields.StringField({ required: true, blank: false, initial, validate });
  return { type, system: new TypeDataField(documentName) };
}

export function statsField(): DataField {
  const text = (initial: unknown = null) =>
    new fields.StringField({ required: true, blank: false, nullable: true, initial });
  return new fields.SchemaField({
    coreVersion: text(() => release.version),
    systemId: text(),
    systemVersion: text(),
    createdTime: wholeNumber(null),
    modifiedTime: wholeNumber(null),
    lastModifiedBy: reference("User", { idOnly: true }),
    compendiumSource: new fields.DocumentUUIDField(),
    duplicateSource: new fields.DocumentUUIDField(),
    exportSource: new fields.ObjectField({ nullable: true }),
  });
}

/** What the documents of a sidebar directory share. */
export function directoryFields(): Record<string, DataField> {
  const sort = new fields.IntegerSortField();
  return { name: nameField(), folder: reference("Folder"), sort, ownership: ownershipField(), _stats: statsField() };
}

export function identityFields(): Record<string, DataField> {
  const validate = (flags: Data) => Object.values(flags).every((scope) => scope === asData(scope));
  const flags = new fields.ObjectField({ validate, validationError: "must hold one object for each package" });
  return { _id: new fields.DocumentIdField(), flags };
}
