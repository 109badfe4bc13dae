import { labelOfGrade } from "../custom/game-words.ts";
import { RuleError } from "../engine/core/problems.ts";
import type { Formula } from "../engine/custom/expression.ts";
import { toneOf } from "../engine/custom/game-mechanic.ts";
import type { Fault, Game } from "../engine/custom/schema.ts";

// A form edits lists more easily than records, so a game's check is laid out flat while it is being edited.

interface DraftDice {
  count: Formula;
  sides: Formula;
  explode: "no" | "add" | "extra";
  keep: "all" | "highest" | "lowest";
  kept: Formula;
}

export interface Draft extends Omit<Game, "check"> {
  check: Omit<Game["check"], "dice" | "results">;
  dice: DraftDice[];
  /** `group` counts from 0. */
  readings: { key: string; group: number; formula: Formula }[];
  results: { key: string; formula: Formula }[];
}

export function draftOfCheck({
  dice,
  results = {},
  ...check
}: Game["check"]): Pick<Draft, "check" | "dice" | "readings" | "results"> {
  const labelled = <Entry extends { id: string; label?: string }>(entry: Entry) => ({
    ...entry,
    label: labelOfGrade(entry),
  });
  return structuredClone({
    check: {
      ...check,
      grades: check.grades.map((grade) => ({ when: "", succeeds: false, ...labelled(grade), tone: toneOf(grade) })),
      flags: (check.flags ?? []).map(labelled),
    },
    dice: dice.map(({ count, sides, explode, keep }) => ({
      count,
      sides,
      explode: explode === true ? "add" : explode || "no",
      keep: keep?.which ?? "all",
      kept: keep?.count ?? 1,
    })),
    readings: dice.flatMap(({ read }, group) =>
      Object.entries(read).map(([key, formula]) => ({ key, group, formula })),
    ),
    results: Object.entries(results).map(([key, formula]) => ({ key, formula })),
  });
}

export function draftOf(rules: Game): Draft {
  return { ...structuredClone(rules), ...draftOfCheck(rules.check) };
}

function recordFrom(rows: readonly { key: string; formula: Formula }[]): Record<string, Formula> {
  return Object.fromEntries(rows.map(({ key, formula }) => [key, formula]));
}

/** What the draft says, which need not be a game yet. */
export function gameIn({ dice, readings, results, check, ...rest }: Draft): Game {
  const among = (entries: readonly { key: string }[]) => (key: string) => entries.some((entry) => entry.key === key);
  return {
    ...rest,
    groups: rest.groups.map((group) => ({ ...group, skills: group.skills.filter(among(rest.skills)) })),
    armour: rest.armour.map((suit) => ({
      ...suit,
      against: Object.fromEntries(
        Object.entries(suit.against).filter(
          ([key, value]) => Number.isInteger(value) && among(rest.weaponClasses)(key),
        ),
      ),
    })),
    check: {
      ...check,
      results: recordFrom(results),
      dice: dice.map(({ count, sides, explode, keep, kept }, place) => ({
        count,
        sides,
        ...(explode !== "no" && { explode: explode === "add" || explode }),
        ...(keep !== "all" && { keep: { count: kept, which: keep } }),
        read: recordFrom(readings.filter(({ group }) => group === place)),
      })),
    },
  };
}

/** The path of the input that a path in the game stands for. */
export function pathInDraft({ readings, results }: Draft, path: string): string {
  const [, group, reading] = /^check\.dice\.(\d+)\.read\.(.*)$/.exec(path) ?? [];
  if (group)
    return `readings.${readings.findIndex((each) => each.key === reading && each.group === Number(group))}.formula`;
  const [, result] = /^check\.results\.(.*)$/.exec(path) ?? [];
  if (result !== undefined) return `results.${results.findIndex(({ key }) => key === result)}.formula`;
  return path.replace(/^check\.dice/, "dice").replace(/\.keep\.count$/, ".kept");
}

/** What a record would lose without a word: a name that is used twice, or a reading of dice that have gone. */
export function draftFaults({ readings, results, dice }: Draft): Fault[] {
  const rows = [
    ...readings.map((row, place) => ({ ...row, at: `readings.${place}` })),
    ...results.map((row, place) => ({ ...row, group: 0, at: `results.${place}` })),
  ];
  return rows.flatMap(({ key, group, at }, place) => {
    if (rows.findIndex((other) => other.key === key) < place)
      return { path: `${at}.key`, error: new RuleError("nameTwice", { name: key }, key) };
    return at.startsWith("readings") && !dice[group]
      ? { path: `${at}.group`, error: new RuleError("goneEntry", { name: key }, key) }
      : [];
  });
}
