import type { Action } from "../../shared/protocol.ts";
import { game } from "../core/globals.ts";
import type { App } from "../core/layers.ts";
import { asData, type Data } from "../utils/index.ts";
import { BaseDocument } from "./base-document.ts";
import type { Document, User } from "./index.ts";

type Before<Entry> = [parent: Document, collection: string, entries: Entry[], options: Data, userId: string];

export type DescendantEvent<Entry = Data> = [
  parent: Document,
  collection: string,
  documents: Document[],
  entries: Entry[],
  options: Data,
  userId: string,
];

/** The sheet that each document has opened before. */
export const sheets = new WeakMap<object, App>();

/** What happens around a write. `_pre` methods run where it is requested, `_on` methods on every client. */
export abstract class LiveDocument extends BaseDocument {
  abstract get sheet(): App | null;

  static _preCreateOperation(_documents: Document[], _operation: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }
  static _preUpdateOperation(_documents: Document[], _operation: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }
  static _preDeleteOperation(_documents: Document[], _operation: Data, _user: User): Promise<unknown> {
    return Promise.resolve();
  }
  static async _onCreateOperation(_documents: Document[], _operation: Data, _user: User): Promise<void> {}
  static async _onUpdateOperation(_documents: Document[], _operation: Data, _user: User): Promise<void> {}
  static async _onDeleteOperation(_documents: Document[], _operation: Data, _user: User): Promise<void> {}

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...context, force });
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this.typeData?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this.typeData?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: User): Promise<unknown> {
    return this.typeData?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.user.id) void this.sheet?.render({ force: true });
    this.typeData?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    if ("ownership" in changes && !this.visible) this.closeApps();
    if ("type" in changes || "sheetClass" in asData(asData(changes.flags).core)) {
      this.closeApps();
      sheets.delete(this);
    } else this.redraw("update", this.documentName, changes, options);
    this.typeData?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    this.closeApps();
    this.typeData?._onDelete(options, userId);
  }

  _preCreateDescendantDocuments(..._event: Before<Data>): void {}
  _preUpdateDescendantDocuments(..._event: Before<Data>): void {}
  _preDeleteDescendantDocuments(..._event: Before<string>): void {}

  _onCreateDescendantDocuments(...[, collection, , data, options]: DescendantEvent): void {
    this.redraw("create", collection, data, options);
  }

  _onUpdateDescendantDocuments(...[, collection, , changes, options]: DescendantEvent): void {
    this.redraw("update", collection, changes, options);
  }

  _onDeleteDescendantDocuments(...[, collection, , ids, options]: DescendantEvent<string>): void {
    this.redraw("delete", collection, ids, options);
  }

  protected redraw(action: Action, subject: string, renderData: unknown, options: Data): void {
    if (options.render !== false) this.render(false, { renderContext: action + subject, renderData });
  }

  closeApps(): void {
    for (const app of Object.values(this.apps)) void app.close({ submit: false });
    for (const collection of Object.values(this.collections)) collection.forEach((child) => child.closeApps());
  }
}
