import type { Fields, Values } from "./fields.ts";

/** The part of TypeDataModel that we use. The typings' generic form cannot be extended a level at a time. */
export declare abstract class Model<Parent> {
  constructor(...args: never[]);
  static LOCALIZATION_PREFIXES: string[];
  static defineSchema(): Fields;
  readonly parent: Parent;
  /** The fields as they are stored, before effects and derived data. */
  readonly _source: object;
  get schema(): object;
  prepareBaseData(): void;
  prepareDerivedData(): void;
  protected _preCreate(data: object, options: object, user: User.Implementation): Promise<boolean | undefined>;
}

export function typeDataModel<Parent>(): typeof Model<Parent> {
  abstract class WithoutFields extends (foundry.abstract.TypeDataModel as unknown as typeof Model<Parent>) {
    /** Foundry's own throws, so a subclass could not spread it. */
    static override defineSchema(): Fields {
      return {};
    }
  }
  return WithoutFields;
}

type BaseClass = (abstract new (...args: never[]) => object) & { defineSchema(): Fields };

export type InstanceOf<Class> = Class extends abstract new (...args: never[]) => infer Instance ? Instance : never;

type Extended<Base extends BaseClass, Schema extends Fields> = Omit<Base, "prototype"> &
  (abstract new (...args: never[]) => InstanceOf<Base> & Values<Schema> & { readonly _source: Values<Schema> });

/** A base class with more stored fields. They are made by a function, since no field may sit in two schemas. */
export function withFields<Base extends BaseClass, Schema extends Fields>(
  base: Base,
  fields: () => Schema,
): Extended<Base, Schema> {
  abstract class WithFields extends (base as unknown as typeof Model<unknown>) {
    static override defineSchema(): Fields {
      return { ...super.defineSchema(), ...fields() };
    }
  }
  return WithFields as unknown as Extended<Base, Schema>;
}

export type ModelClass<Instance = Model<unknown>> = new (...args: never[]) => Instance;

/** A class to test against, which may be abstract. */
export type ClassOf<Instance> = abstract new (...args: never[]) => Instance;

export function registerModels(
  documentName: "Actor" | "Item" | "ChatMessage",
  models: Record<string, ModelClass>,
): void {
  Object.assign(CONFIG[documentName].dataModels, models);
}

/** The type of a class that a mixin has built on `Base`. The compiler cannot work it out for a base that varies. */
export function mixedInto<Base extends BaseClass, Mixed extends BaseClass>(_base: Base, mixed: Mixed) {
  return mixed as unknown as Omit<Base, "prototype"> & ClassOf<InstanceOf<Mixed> & InstanceOf<Base>>;
}
