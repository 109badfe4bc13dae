import { asData, asText, type Data, onlyFields } from "../data.ts";
import { InputError } from "../errors.ts";
import { buildEffects } from "./effects.ts";
import { type PackDocument, type RulesetContext, stats } from "./pack.ts";
import { modelFor, storedSystem } from "./system-data.ts";

const ENTRY_FIELDS = ["_id", "name", "type", "icon", "system", "effects", "flags"];

export function idOf({ _id }: Data): string {
  if (typeof _id === "string" && /^[A-Za-z0-9]{16}$/.test(_id)) return _id;
  throw new InputError(`_id must be 16 letters or digits, not ${JSON.stringify(_id)}`);
}

/** What actors and items have in common. */
export function buildEntry(documentName: "Actor" | "Item", source: Data, context: RulesetContext) {
  onlyFields(source, ENTRY_FIELDS);
  const type = asText(source.type, "type");
  const model = modelFor(context.models, documentName, type);
  const identity = { _id: idOf(source), img: context.icons.add(asText(source.icon, "icon"), context.ruleset) };
  return {
    ...identity,
    name: asText(source.name, "name"),
    type,
    system: storedSystem(model, asData(source.system ?? {}, "system")),
    effects: buildEffects(source.effects, identity, context),
    flags: asData(source.flags ?? {}, "flags"),
    _stats: stats(context),
  } satisfies PackDocument;
}

export function keyOf(item: PackDocument): string {
  const key = item.system?.key;
  if (typeof key === "string" && /^[^.\s/]+$/.test(key)) return key;
  throw new InputError(`system.key must be a word with no dot, slash or space, not ${JSON.stringify(key)}`);
}
