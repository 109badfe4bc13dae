import type { Data } from "../utils/index.ts";
import type { SchemaField } from "./container-fields.ts";
import { DataModel } from "./model.ts";

/** The `system` data of one subtype of document. */
export class TypeDataModel extends DataModel {
  protected static override createSchema(): SchemaField {
    return Object.assign(super.createSchema(), { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  _preCreate(_data: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _preDelete(_options: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}
