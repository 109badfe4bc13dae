import type { ActorModel } from "../characters/actor.ts";
import { AS_LISTED, definitionOf, fingerprintsOf, listedFingerprints, pathOf } from "../characters/skill-definition.ts";
import { listedSkill, listedSkills, shippedSkills, skillListSetting } from "../characters/skill-list.ts";
import type { SkillModel } from "../characters/skill.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { isSame } from "../engine/core/changes.ts";
import { copyOf, type Data, draftItem, type ItemData, requireId, sourceOf } from "../platform/documents.ts";
import { derivedId } from "../platform/ids.ts";

export interface UpdateChoices {
  removesUnlisted: boolean;
  replacesOwn: boolean;
}

/** A field in which a held skill differs from the list. */
export interface Departure {
  field: string;
  held: unknown;
  listed: unknown;
  /** Its holder changed it, and not the list. */
  isOwn: boolean;
}

export interface SkillPlan {
  skill: SkillModel;
  own: Departure[];
  notes: string[];
  update?: Data;
}

export interface ActorPlan {
  skills: SkillPlan[];
  added: ItemData[];
  removed: string[];
}

/** What a skill that does not remember its list may have been copied from. */
export async function earlierSkills(ruleset: Ruleset): Promise<ItemData[]> {
  const { originals = [], setAside = [], takenOff = [] } = skillListSetting(ruleset).value;
  return [...(await shippedSkills(ruleset)), ...originals, ...setAside, ...takenOff.map(({ skill }) => skill)];
}

/** Against the list's skill, or against nothing if it is no longer listed. */
function departures(skill: SkillModel, wanted: Data | undefined, earlier: readonly ItemData[]): Departure[] {
  const held = definitionOf(sourceOf(skill.parent), skill.personalFields);
  const remembered = listedFingerprints(skill.parent);
  const sources = remembered
    ? [remembered]
    : earlier
        .filter(({ system }) => system?.key === skill.key)
        .map((data) => fingerprintsOf(definitionOf(data, skill.personalFields)));
  const listed = fingerprintsOf(wanted ?? {});
  return Object.entries(fingerprintsOf(held))
    .filter(([field, mark]) => mark !== listed[field])
    .map(([field, mark]) => {
      const isUnwritten = field === "description" && !held[field];
      const isOwn = !isUnwritten && !sources.some((source) => source[field] === mark);
      return { field, held: held[field], listed: wanted?.[field], isOwn };
    });
}

function planSkill(skill: SkillModel, listed: SkillModel, earlier: ItemData[], replacesOwn: boolean): SkillPlan {
  const wanted = definitionOf(sourceOf(listed.parent), skill.personalFields);
  const found = departures(skill, wanted, earlier);
  const own = found.filter(({ isOwn }) => isOwn);
  const due = found.filter(({ isOwn }) => replacesOwn || !isOwn);
  if (!due.length) return { skill, own, notes: [] };
  const { values, notes = [] } =
    skill.keepingRank?.(Object.fromEntries(due.map(({ field }) => [field, wanted[field]]))) ?? {};
  const fields = Object.fromEntries(due.map(({ field }) => [pathOf(field), wanted[field]]));
  const update = { _id: requireId(skill.parent), ...fields, ...values, [AS_LISTED]: fingerprintsOf(wanted) };
  return { skill, own, notes, update };
}

/** Nobody has put anything into it: no rank, and no change to what it was copied from. */
function isUntouched(skill: SkillModel, earlier: ItemData[]): boolean {
  const { name, type, system } = sourceOf(skill.parent);
  const blank = sourceOf(draftItem({ name, type })).system;
  const isBlank = skill.personalFields.every((field) => isSame(system?.[field], blank?.[field]));
  return isBlank && !departures(skill, undefined, earlier).some(({ isOwn }) => isOwn);
}

/** What would bring one actor's skills in line with the list. */
export function planActor(actor: ActorModel, earlier: ItemData[], choices: UpdateChoices): ActorPlan {
  const { ruleset } = actor;
  const held = [...actor.heldSkills.values()];
  const heldKeys = new Set(held.map(({ key }) => key));
  const holdsAll = actor.isCharacter && ruleset.charactersHoldAllSkills;
  const missing = holdsAll ? listedSkills(ruleset).filter(({ key }) => !heldKeys.has(key)) : [];
  const unlisted = holdsAll && choices.removesUnlisted ? held.filter(({ key }) => !listedSkill(ruleset, key)) : [];
  const lastSort = held.at(-1)?.parent.sort ?? 0;
  return {
    skills: held.flatMap((skill) => {
      const listed = listedSkill(ruleset, skill.key);
      return listed ? planSkill(skill, listed, earlier, choices.replacesOwn) : [];
    }),
    added: missing.map(({ parent, key }, index) => ({
      ...copyOf(parent),
      _id: derivedId(`${parent.type}.${key}`, (id) => actor.parent.items.has(id)),
      sort: lastSort + (index + 1) * CONST.SORT_INTEGER_DENSITY,
    })),
    removed: unlisted.filter((skill) => isUntouched(skill, earlier)).map(({ parent }) => requireId(parent)),
  };
}
