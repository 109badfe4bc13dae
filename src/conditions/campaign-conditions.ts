import { allRulesets } from "../contract/registry.ts";
import type { Part } from "../engine/core/parts.ts";
import type { Status } from "../platform/effects.ts";
import { SharedSetting } from "../platform/shared-setting.ts";
import { iconPath } from "../platform/system.ts";
import { SHARED_STATUSES } from "../table/statuses.ts";
import { type Condition, conditionWording, type Modifiers } from "./condition.ts";
import { shippedConditions } from "./shipped.ts";

/** What the GM has changed about a condition, or all of one of their own. */
type Edit = Partial<Condition> & { id: string; isOff?: boolean };

/** Only the GM's edits are stored, so that whatever they have left alone follows the system's updates. */
export const conditionEdits = new SharedSetting<{ edits: Edit[] }, Edit>(
  "conditions",
  { edits: [] },
  ({ edits }, edit) => {
    const earlier = edits.find(({ id }) => id === edit.id);
    return { edits: earlier ? edits.map((each) => (each === earlier ? merged(each, edit) : each)) : [...edits, edit] };
  },
);

function merged<Base extends Edit>(base: Base, edit: Edit | undefined): Base {
  const modifiers = { ...base.modifiers };
  for (const [id, own] of Object.entries(edit?.modifiers ?? {})) modifiers[id] = { ...modifiers[id], ...own };
  return { ...base, ...edit, modifiers };
}

/** The shipped conditions and the GM's own, with those that were taken off the list. */
export function knownConditions(): (Condition & { isOff?: boolean })[] {
  const { edits: stored } = conditionEdits.value;
  // A macro can store anything in a setting.
  const edits = Array.isArray(stored)
    ? stored.filter((edit: Partial<Edit> | null) => typeof edit?.id === "string")
    : [];
  const shipped = shippedConditions();
  const blank = { name: "", img: iconPath("aura"), disables: false, modifiers: {} };
  const own = edits
    .filter(({ id }) => !shipped.some((condition) => condition.id === id))
    .map(({ id }) => ({ ...blank, id }));
  return [...shipped, ...own].map((condition) =>
    merged(
      condition,
      edits.find(({ id }) => id === condition.id),
    ),
  );
}

export function campaignConditions(): Condition[] {
  return knownConditions().filter(({ isOff }) => !isOff);
}

export function conditionsOn({ statuses }: Actor.Implementation): Condition[] {
  return statuses.size ? campaignConditions().filter(({ id }) => statuses.has(id)) : [];
}

/** What a condition adds to a kind of roll, under its name. */
export function modifierOf(condition: Condition, rulesetId: string, kind: keyof Modifiers): Part[] {
  const value = Math.round(Number(condition.modifiers[rulesetId]?.[kind])) || 0;
  return value ? [{ key: "condition", wording: conditionWording(condition), value }] : [];
}

export function conditionParts(
  actor: Actor.Implementation,
  rulesetId: string,
  kind: keyof Modifiers,
  except: readonly string[] = [],
): Part[] {
  return conditionsOn(actor).flatMap((condition) =>
    except.includes(condition.id) ? [] : modifierOf(condition, rulesetId, kind),
  );
}

/** Every status that the system puts on the token's HUD. */
export function ourStatuses(): Status[] {
  const conditions = campaignConditions().map(({ id, name, img }) => ({
    id,
    name: name || `SKILLWRIGHT.Status.${id}`,
    img,
  }));
  return [...SHARED_STATUSES, ...conditions, ...allRulesets().flatMap(({ statuses }) => statuses)];
}
