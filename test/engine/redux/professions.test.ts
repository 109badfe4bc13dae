import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import * as redux from "../../../src/engine/redux/index.ts";
import { seeded } from "../../support/chance.ts";

const pack = (kind) => parse(readFileSync(new URL(`../../../packs/redux/${kind}.yml`, import.meta.url), "utf8"));
const SKILLS = pack("skills").map(({ system: { key, stat, complexity } }) => ({ key, stat, complexity, ip: 0 }));
const statsOf = (values) => Object.fromEntries(redux.STATS.map((stat, index) => [stat, values[index] ?? 5]));
const total = (values) => values.reduce((a, b) => a + b, 0);

function levelOf({ ip, complexity }) {
  let level = 0;
  while ((complexity * (level + 1) * (level + 2)) / 2 <= ip) level++;
  return level;
}

describe.each(pack("professions").map(({ name, system }) => [name, system.skills]))(
  "a finished %s",
  (_name, taught) => {
    const skills = SKILLS.map((skill) => ({
      ...skill,
      career: taught.includes(skill.key),
      signature: skill.key === taught[0],
    }));

    it.each([false, true])("is best at the profession's first skill, and has all ten (classic: %s)", (classic) => {
      const done = redux.finishCreation({ stats: statsOf([]), skills, classic, statPoints: 45 }, seeded(1));
      const levels = taught.map((key) => levelOf(done.skills.find((skill) => skill.key === key)));
      expect(levels[0]).toBe(Math.max(...done.skills.map(levelOf)));
      expect(levels[0]).toBeGreaterThanOrEqual(4);
      expect(Math.min(...levels)).toBeGreaterThan(0);
    });

    it("stays within twice each Stat and the years of study, whatever the Stats", () => {
      const stats = fc.array(fc.integer({ min: 1, max: 10 }), { maxLength: 9 }).map(statsOf);
      const property = fc.property(stats, fc.integer({ min: 1, max: 30 }), fc.integer(), (stats, studyYears, seed) => {
        const done = redux.finishCreation({ stats, skills, studyYears }, seeded(seed));
        expect(done.skills.filter((skill) => levelOf(skill) > 2 * done.stats[skill.stat])).toEqual([]);
        expect(total(done.skills.map(({ ip, stat }) => ip / done.stats[stat]))).toBeCloseTo(200 * studyYears, 2);
      });
      fc.assert(property, { seed: 1, numRuns: 25 });
    });

    it("has Stats that add up to the 9d10, or to the world's points", () => {
      const property = fc.property(fc.integer({ min: 9, max: 90 }), fc.boolean(), (statPoints, classic) => {
        const done = redux.finishCreation({ stats: statsOf([]), skills, classic, statPoints }, seeded(statPoints));
        expect(total(Object.values(done.stats))).toBe(statPoints);
        expect(redux.creationSteps(done).flatMap(({ warnings }) => warnings)).toEqual([]);
        if (classic) expect(total(done.skills.map(levelOf))).toBe(50);
      });
      fc.assert(property, { seed: 1, numRuns: 25 });
    });
  },
);

it("takes the points over a low 9d10 from the Stats that the player left alone", () => {
  const { stats } = redux.finishCreation(
    { stats: statsOf([8]), skills: SKILLS, classic: true, statPoints: 40 },
    seeded(1),
  );
  expect(Object.values(stats)).toEqual([8, 4, 4, 4, 4, 4, 4, 4, 4]);
});

it("spends spare points on a Stat whose skill is past its cap", () => {
  const skills = SKILLS.map((skill) => (skill.key === "drive" ? { ...skill, ip: 390 } : skill));
  expect(redux.finishCreation({ stats: statsOf([4]), skills }, seeded(1)).stats.dex).toBe(6);
});
