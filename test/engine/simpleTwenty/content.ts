import { readFileSync } from "node:fs";
import { parse } from "yaml";

export const readPack = (kind) =>
  parse(readFileSync(new URL(`../../../packs/simpleTwenty/${kind}.yml`, import.meta.url), "utf8"));

export const bonus = (fields) => ({ only: "", situational: false, ...fields });

const DEFAULTS = {
  skills: {
    points: 0,
    groups: [],
    trainedOnly: false,
    armourPenalty: false,
    background: "",
    takesSubskill: false,
    subskill: "",
    suggestions: [],
  },
  feats: { choice: { kind: "none", count: 1 }, chosen: [], stacks: false, tradesAttack: false },
};

/** A pack's entries as the engine takes them. */
function entries(kind) {
  return readPack(kind).map(({ name, system }) => ({
    ...DEFAULTS[kind],
    ...system,
    name,
    bonuses: (system.bonuses ?? []).map(bonus),
    prerequisites: (system.prerequisites ?? []).map((prerequisite) => ({ attack: "", ...prerequisite })),
  }));
}

export const content = Object.fromEntries(
  ["skills", "backgrounds", "feats", "weapons", "armour"].map((kind) => [kind, entries(kind)]),
);

export function entry(kind, key, overrides = {}) {
  const found = content[kind].find((each) => each.key === key);
  if (!found) throw new Error(`The ${kind} pack has no ${key}.`);
  return { ...found, ...overrides };
}

export const skill = (key, points = 0, subskill = "") => entry("skills", key, { points, subskill });
export const feat = (key, ...chosen) => entry("feats", key, { chosen });

export function character({ background = null, scores = {}, skills = [], feats = [], armour = [], extras = {} } = {}) {
  return {
    background: typeof background === "string" ? entry("backgrounds", background) : background,
    scores: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10, ...scores },
    skills,
    feats,
    armour: armour.map((key) => entry("armour", key)),
    extras: { skillPoints: 0, skillCap: 0, feats: 0, baseAttack: 0, ...extras },
  };
}
