import { type Change, type Field, HAS_EFFECT, HELD, type Json } from "../engine/core/changes.ts";
import { type Data, type ItemData, requireId } from "../platform/documents.ts";

/** The dotted path to each stored field that holds this kind of value. */
export type PathTo<Stored, Value = unknown> = {
  [Name in keyof Stored & string]: (Stored[Name] extends Value ? Name : never) | PathsBelow<Name, Stored[Name], Value>;
}[keyof Stored & string];

/** Foundry writes a list whole, so no path leads into one. */
type PathsBelow<Name extends string, Held, Value> = Held extends readonly unknown[]
  ? never
  : Held extends object
    ? string extends keyof Held
      ? never
      : `${Name}.${PathTo<Held, Value>}`
    : never;

/** The data model of an actor, or of one of its items. */
interface Storing<Stored> {
  readonly _source: Stored;
  readonly parent: Actor.Implementation | Item.Implementation;
}

function locate({ parent }: Storing<unknown>, path: string): Field {
  return { path: `system.${path}`, item: parent instanceof Item ? requireId(parent) : undefined };
}

export function storedField<Stored>(model: Storing<Stored>, path: PathTo<NoInfer<Stored>>): Field {
  return locate(model, path);
}

export function add<Stored>(model: Storing<Stored>, path: PathTo<NoInfer<Stored>, number>, amount: number): Change {
  return { kind: "add", ...locate(model, path), amount };
}

export function set<Stored, Value extends number | boolean>(
  model: Storing<Stored>,
  path: PathTo<NoInfer<Stored>, Value extends number ? number : boolean>,
  to: Value,
): Change {
  return { kind: "set", ...locate(model, path), to };
}

/** Gives the actor an item, which undoing the change deletes. */
export function gainItem(data: ItemData, id = foundry.utils.randomID()): Change {
  return { kind: "set", path: HELD, item: id, to: true, itemData: data as Json };
}

/** Puts an effect on the actor or, with no data, takes it off. */
export function setEffect(id: string, data?: Data): Change {
  return { kind: "set", path: HAS_EFFECT, item: id, to: !!data, itemData: data as Json };
}
