import { keyFromName } from "../core/keys.ts";
import { requireChoice } from "../core/problems.ts";

/** In the order that wounds cascade. */
export const ABILITIES = ["con", "str", "int", "wis", "dex", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export const ASPECTS = ["offense", "defense", "use", "state"] as const;
export type Aspect = (typeof ASPECTS)[number];

export type DisciplineKey = `${Ability}${Capitalize<Aspect>}`;

export interface Discipline {
  key: DisciplineKey;
  ability: Ability;
  aspect: Aspect;
}

const FULL_NAMES = {
  con: "constitution",
  str: "strength",
  int: "intelligence",
  wis: "wisdom",
  dex: "dexterity",
  cha: "charisma",
};
const SUFFIXES = { offense: "Offense", defense: "Defense", use: "Use", state: "State" } as const;

export function disciplineKey(ability: Ability, aspect: Aspect): DisciplineKey {
  return `${ability}${SUFFIXES[aspect]}`;
}

export const DISCIPLINES: readonly Discipline[] = ABILITIES.flatMap((ability) =>
  ASPECTS.map((aspect) => ({ key: disciplineKey(ability, aspect), ability, aspect })),
);

export const DISCIPLINE_KEYS: readonly DisciplineKey[] = DISCIPLINES.map(({ key }) => key);

const BY_KEY = Object.fromEntries(DISCIPLINES.map((entry) => [entry.key, entry])) as Record<DisciplineKey, Discipline>;

export function isDisciplineKey(key: string): key is DisciplineKey {
  return Object.hasOwn(BY_KEY, key);
}

export function disciplineOf(key: string): Discipline {
  return BY_KEY[requireChoice("discipline", key, DISCIPLINE_KEYS)];
}

/** The discipline that a key or an English name means: "Strength Defence" gives `strDefense`. */
export function disciplineNamed(name: string): DisciplineKey | undefined {
  const spelt = keyFromName(name)
    .toLowerCase()
    .replace(/fence$/, "fense");
  const means = ({ ability, aspect }: Discipline) =>
    spelt === ability + aspect || spelt === FULL_NAMES[ability] + aspect;
  return DISCIPLINES.find(means)?.key;
}
