import { type Data, type ItemData, withValues } from "../platform/documents.ts";

export interface StoredSkillList {
  /** Null until the GM has edited the list. Until then the pack stands in. */
  skills: ItemData[] | null;
  /** The skills that were taken off, each with the place that it had. */
  takenOff?: { skill: ItemData; place: number }[];
  /** Edited skills as they first were, which tells an actor's old copy from a player's own changes. */
  originals?: ItemData[];
  /** The campaign's own list, while the system's is in use. */
  setAside?: ItemData[];
}

/** A change names only its fields, so that two GMs can change one skill at once. */
export type SkillListStep =
  | { kind: "put"; skill: ItemData }
  | { kind: "change"; key: string; values: Data }
  | { kind: "takeOff" | "putBack"; key: string }
  | { kind: "replace"; skills: ItemData[] }
  | { kind: "setAside" | "bringBack" };

/** `shipped` is the system's list. A step that has been taken already changes nothing. */
export function listAfter(list: StoredSkillList, step: SkillListStep, shipped: ItemData[]): StoredSkillList {
  const { takenOff = [], originals = [] } = list;
  const skills = list.skills ?? shipped;
  const key = step.kind === "put" ? step.skill.system?.key : "key" in step && step.key;
  const isIt = ({ system }: ItemData) => system?.key === key;
  const place = skills.findIndex(isIt);
  const listed = skills[place];
  const othersOff = takenOff.filter(({ skill }) => !isIt(skill));
  const withSkill = (skill: ItemData): StoredSkillList => ({
    ...list,
    skills: listed ? skills.with(place, skill) : [...skills, skill],
    originals: listed && !originals.some(isIt) ? [...originals, listed] : originals,
    takenOff: othersOff,
  });

  switch (step.kind) {
    case "put":
      return withSkill(step.skill);
    case "change": {
      if (listed) return withSkill(withValues(listed, step.values));
      const changed = takenOff.map((off) =>
        isIt(off.skill) ? { ...off, skill: withValues(off.skill, step.values) } : off,
      );
      return { ...list, takenOff: changed };
    }
    case "takeOff":
      if (!listed) return list;
      return { ...list, skills: skills.toSpliced(place, 1), takenOff: [...othersOff, { skill: listed, place }] };
    case "putBack": {
      const off = takenOff.find(({ skill }) => isIt(skill));
      if (!off || listed) return list;
      return { ...list, skills: skills.toSpliced(off.place, 0, off.skill), takenOff: othersOff };
    }
    case "replace":
      return { ...list, skills: step.skills };
    case "setAside":
      return { ...list, skills: null, setAside: list.skills ?? list.setAside };
    case "bringBack":
      return { ...list, skills: list.skills ?? list.setAside ?? null };
  }
}
