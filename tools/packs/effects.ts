import { asData, asList, asText, type Data, onlyFields } from "../data.ts";
import { at, InputError } from "../errors.ts";
import { toHtml } from "./markdown.ts";
import { derivedId, type PackDocument, type RulesetContext, stats } from "./pack.ts";

const EFFECT_FIELDS = [
  "name",
  "icon",
  "description",
  "changes",
  "transfer",
  "disabled",
  "duration",
  "statuses",
  "flags",
];
const MODES: unknown[] = [0, 1, 2, 3, 4, 5];

/** The shape of V13, which V14 converts as it loads. */
function change(source: unknown): Data {
  const data = asData(source, "a change");
  onlyFields(data, ["key", "mode", "value", "priority"]);
  const { key, mode, value, priority = null } = data;
  if (!MODES.includes(mode)) throw new InputError("a change's mode must be a whole number from 0 to 5 (2 adds)");
  const text = typeof value === "number" || typeof value === "boolean" ? String(value) : value;
  return { key: asText(key, "a change's key"), mode, value: asText(text, "a change's value"), priority };
}

export function buildEffects(sources: unknown, owner: { _id: string; img: string }, context: RulesetContext) {
  return asList(sources ?? [], "effects").map((source, index) =>
    at(`effect ${index + 1}`, (): PackDocument => {
      const data = asData(source, "an effect");
      onlyFields(data, EFFECT_FIELDS);
      const { icon, description, changes = [], ...rest } = data;
      return {
        _id: derivedId(owner._id, "effect", String(index)),
        transfer: true,
        disabled: false,
        duration: {},
        ...rest,
        name: asText(data.name, "name"),
        img: icon === undefined ? owner.img : context.icons.add(asText(icon, "icon"), context.ruleset),
        description: description === undefined ? "" : toHtml(asText(description, "description")),
        changes: asList(changes, "changes").map(change),
        _stats: stats(context),
      };
    }),
  );
}
