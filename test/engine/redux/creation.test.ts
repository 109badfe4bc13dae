import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as redux from "../../../src/engine/redux/index.ts";
import { seeded } from "../../support/chance.ts";

const statsOf = (value) => Object.fromEntries(redux.STATS.map((stat, index) => [stat, value(index)]));
const skillList = Array.from({ length: 27 }, (_, index) => ({
  key: `skill${index}`,
  stat: redux.STATS[index % 9],
  complexity: [5, 15, 100, 300][index % 4],
  ip: 0,
}));
const stepOf = (build, key) => redux.creationSteps(build).find((step) => step.key === key);

describe("creation steps", () => {
  it("count IP back into the Study Rating that earned them", () => {
    const build = { stats: statsOf(() => 5), skills: [{ key: "law", stat: "int", complexity: 300, ip: 4500 }] };
    expect(stepOf(build, "stats")).toMatchObject({ done: true, budget: { spent: 45, total: 45 } });
    expect(stepOf(build, "study")).toMatchObject({ done: false, budget: { spent: 900, total: 1200 } });
  });

  it("warn of overspending, a Stat above 10 and a skill past its cap", () => {
    const build = {
      stats: { ...statsOf(() => 5), int: 11 },
      skills: [{ key: "drive", stat: "dex", complexity: 5, ip: 330 }],
    };
    const codes = redux.creationSteps(build).flatMap(({ warnings }) => warnings.map(({ code }) => code));
    expect(codes).toEqual(["overspent", "statOutOfRange", "skillPastCap"]);
  });

  it("pay for career levels past 40 with free points in classic play", () => {
    const skills = skillList
      .slice(0, 6)
      .map((skill, index) => ({ ...skill, complexity: 1, ip: 45, career: index < 5 }));
    const build = { classic: true, stats: statsOf(() => 5), skills };
    expect(stepOf(build, "statRoll").done).toBe(false);
    expect(stepOf(build, "careerPoints").budget).toEqual({ spent: 40, total: 40 });
    expect(stepOf(build, "freePoints").budget).toEqual({ spent: 14, total: 10 });
  });
});

it("finishes any legal start legally, and takes nothing away", () => {
  const starts = fc.record({
    classic: fc.boolean(),
    stats: fc
      .array(fc.integer({ min: 1, max: 7 }), { minLength: 9, maxLength: 9 })
      .map((values) => statsOf((index) => values[index])),
    skills: fc.array(fc.record({ level: fc.nat(2), career: fc.boolean() }), { maxLength: 8 }).map((begun) =>
      skillList.map((skill, index) => {
        const { level = 0, career = false } = begun[index] ?? {};
        return { ...skill, career, ip: (skill.complexity * level * (level + 1)) / 2 };
      }),
    ),
  });
  const property = fc.property(starts, fc.integer(), (start, seed) => {
    fc.pre(redux.creationSteps(start).every(({ warnings }) => warnings.length === 0));
    const untouched = structuredClone(start);
    const finished = redux.finishCreation(start, seeded(seed));
    for (const step of redux.creationSteps(finished)) expect(step).toMatchObject({ done: true, warnings: [] });
    finished.skills.forEach(({ ip }, index) => expect(ip).toBeGreaterThanOrEqual(start.skills[index].ip));
    if (!start.classic)
      for (const stat of redux.STATS) expect(finished.stats[stat]).toBeGreaterThanOrEqual(start.stats[stat]);
    expect(start).toEqual(untouched);
    expect(redux.finishCreation(finished, seeded(seed))).toEqual(finished);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

it.each([
  ["weak", "newb"],
  ["average", "pro"],
  ["strong", "master"],
])("makes a %s NPC a %s, within the cap", (toughness, rank) => {
  const { stats, levels } = redux.quickNpc(toughness, ["pistols"]);
  expect(redux.rankOf(levels.pistols)).toBe(rank);
  expect(levels.pistols).toBeLessThanOrEqual(2 * stats.dex);
  expect(Object.keys(levels)).toEqual(["reactions", "dodge", "pistols"]);
});
