import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as st from "../../../src/engine/skillTwenty/index.ts";
import { abilities, blankHero, skill } from "./characters.ts";

const COSTS = { 8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 6, 15: 8, 16: 10, 17: 12, 18: 14 };
const total = (numbers) => numbers.reduce((a, b) => a + b, 0);
const costOf = (character) => total(Object.values(character.abilities).map(({ score }) => COSTS[score]));
const ranksOf = ({ skills }) => total(skills.map(({ ranks }) => ranks));
const codes = (character) => st.creationSteps(character).flatMap(({ warnings }) => warnings.map(({ code }) => code));

it("prices scores by the table, and carries on past it", () => {
  for (const [score, cost] of Object.entries(COSTS)) expect(st.scoreCost(Number(score))).toBe(cost);
  expect([st.scoreCost(3), st.scoreCost(19)]).toEqual([0, 16]);
});

describe("the steps of creation", () => {
  it("start with everything still to do", () => {
    expect(st.creationSteps(blankHero())).toEqual([
      { key: "abilities", done: false, budget: { spent: 10, total: 20 }, warnings: [] },
      { key: "specialties", done: false, budget: { spent: 0, total: 3 }, warnings: [] },
      { key: "skills", done: false, budget: { spent: 0, total: 48 }, warnings: [] },
    ]);
  });

  it.each([
    [[skill("climb", { ranks: 4 }), skill("swim", { ranks: 8, specialty: true })], []],
    [[skill("climb", { ranks: 5 })], ["overCap"]],
    [[skill("climb", { ranks: 9, specialty: true })], ["overCap"]],
    [[skill("climb", { ranks: 4, grantedRanks: 60 })], []],
    [[skill("knowledge", { ranks: 1 })], ["needsSubskill"]],
    [["climb", "swim", "jump", "hide"].map((key) => skill(key, { specialty: true })), ["overspent"]],
  ])("warn of skills, case %#", (skills, expected) => {
    expect(codes({ ...blankHero(), skills })).toEqual(expected);
  });

  it("warn of scores", () => {
    expect(codes({ abilities: abilities(18, 15, 8, 8, 8), skills: [] })).toEqual(["overspent"]);
    expect(codes({ abilities: abilities(19, 7, 8, 8, 8), skills: [] })).toEqual(["scoreOutOfRange", "scoreOutOfRange"]);
  });
});

describe("advancement", () => {
  it("raises the caps with total skill points", () => {
    expect([48, 53, 54, 60].map((points) => st.rankCap(points, true))).toEqual([8, 8, 9, 10]);
    expect([48, 59, 60].map((points) => st.rankCap(points, false))).toEqual([4, 4, 5]);
  });

  it("counts points that are bought and not yet spent, but not experience spent on abilities", () => {
    const hero = { ...blankHero(), skills: [skill("climb", { ranks: 9, specialty: true })] };
    expect(codes({ ...hero, advancement: { skillPoints: 6 } })).toEqual([]);
    expect(codes({ ...hero, advancement: { experience: 6, raised: { str: 1 } } })).toEqual(["overCap"]);
  });

  it("costs 1 a skill point and 6 an ability", () => {
    const advancement = { experience: 14, skillPoints: 3, raised: { str: 1, cha: 1 } };
    expect([st.priceOf("skillPoint", 6), st.priceOf("ability")]).toEqual([6, 6]);
    expect(st.experienceBudget(advancement)).toEqual({ spent: 15, total: 14 });
    expect(st.experienceWarnings(advancement)).toEqual([
      { code: "experienceOverspent", details: { over: 1, total: 14 } },
    ]);
    expect(st.experienceWarnings({ ...advancement, experience: 15 })).toEqual([]);
  });

  it("keeps later gains and losses out of the starting budget", () => {
    const advancement = { raised: { str: 2 }, lost: { dex: 1 } };
    const [step] = st.creationSteps({ abilities: abilities(20, 7, 10, 10, 10), skills: [], advancement });
    expect(step).toMatchObject({ budget: { spent: 20 }, warnings: [] });
  });
});

describe("finishCreation", () => {
  const started = fc
    .record({
      scores: fc.array(fc.constantFrom(8, 8, 9, 10, 10, 11, 12, 13, 14, 15, 17, 18), { minLength: 5, maxLength: 5 }),
      picks: fc.uniqueArray(fc.tuple(fc.constantFrom(...st.SKILLS), fc.nat(8)), { maxLength: 9, selector: ([s]) => s }),
      specialties: fc.nat(3),
      skillPoints: fc.nat(30),
    })
    .map(({ scores, picks, specialties, skillPoints }) => {
      const hero = { ...blankHero(), abilities: abilities(...scores), advancement: { skillPoints } };
      for (const [index, [{ key, suggestions }, ranks]] of picks.entries()) {
        const specialty = index < specialties;
        const fields = { subskill: suggestions[0] ?? "", specialty, ranks: specialty ? ranks : Math.min(ranks, 4) };
        if (fields.subskill) hero.skills.push(skill(key, fields));
        else
          Object.assign(
            hero.skills.find((held) => held.key === key),
            fields,
          );
      }
      return hero;
    });

  it("always spends every point of a legal start, legally", () => {
    const property = fc.property(
      started.filter((hero) => costOf(hero) <= 20),
      (hero) => {
        const finished = st.finishCreation(hero);
        const points = 48 + hero.advancement.skillPoints;
        expect([costOf(finished), ranksOf(finished)]).toEqual([20, points]);
        expect(finished.skills.filter(({ specialty }) => specialty)).toHaveLength(3);
        expect(finished.skills.filter(({ ranks, specialty }) => ranks > points / (specialty ? 6 : 12))).toEqual([]);
        expect(st.creationSteps({ ...hero, ...finished })).toMatchObject(Array(3).fill({ done: true, warnings: [] }));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it("takes nothing back, even when overspent, and has nothing to do a second time", () => {
    const property = fc.property(started, (hero) => {
      const before = structuredClone(hero);
      const finished = st.finishCreation(hero);
      expect(hero).toEqual(before);
      const lost = hero.skills.filter((held, index) => {
        const { key, ranks, specialty } = finished.skills[index];
        return key !== held.key || ranks < held.ranks || (held.specialty && !specialty);
      });
      expect(lost).toEqual([]);
      expect(st.ABILITIES.filter((key) => finished.abilities[key].score < hero.abilities[key].score)).toEqual([]);
      expect(costOf(finished)).toBe(Math.max(20, costOf(hero)));
      expect(st.finishCreation({ ...hero, ...finished })).toEqual(finished);
    });
    fc.assert(property, { seed: 1 });
  });

  it("builds on what the player began", () => {
    const hero = blankHero();
    hero.skills.push(skill("knowledge", { subskill: "Science", ranks: 6 }));
    const finished = st.finishCreation(hero);
    expect(finished.skills.at(-1)).toMatchObject({ specialty: true, ranks: 8 });
    expect(finished.abilities.int.score).toBeGreaterThan(10);
  });

  it("uses the world's starting points", () => {
    const finished = st.finishCreation(blankHero(), { abilityPoints: 32, skillPoints: 72 });
    expect([costOf(finished), ranksOf(finished)]).toEqual([32, 72]);
  });

  it("leaves points over when the list is too short to take them", () => {
    expect(ranksOf(st.finishCreation({ ...blankHero(), skills: [skill("climb"), skill("knowledge")] }))).toBe(8);
  });
});

describe("a quick NPC", () => {
  const npc = { name: "Guard", skills: [{ key: "spot" }], weapon: { skill: "rangedWeapons", subskill: "Bows" } };

  it.each([
    ["weak", "ordinary", { str: 11, dex: 12, int: 10, wis: 10, cha: 8 }, 4],
    ["average", "important", { str: 11, dex: 13, int: 10, wis: 12, cha: 8 }, 6],
  ])("that is %s is %s, with three skills", (toughness, tier, scores, ranks) => {
    expect(st.quickNpc({ ...npc, toughness })).toEqual({
      name: "Guard",
      tier,
      abilities: scores,
      skills: [
        { key: "rangedWeapons", subskill: "Bows", ranks },
        { key: "spot", ranks },
        { key: "defence", ranks },
      ],
    });
  });

  it("that is strong is built as a hero", () => {
    const block = st.quickNpc({ ...npc, toughness: "strong" });
    expect([block.tier, costOf({ abilities: st.abilitiesOf(block.abilities) }), ranksOf(block)]).toEqual([
      "heroic",
      20,
      48,
    ]);
    expect(st.specialtiesOf(block)).toEqual(["rangedWeapons:bows", "spot", "defence"]);
  });

  it("names what it does not know", () => {
    expect(() => st.quickNpc({ ...npc, toughness: "epic" })).toThrow(/toughness/);
    expect(() => st.quickNpc({ name: "X", toughness: "weak", skills: [{ key: "magic" }] })).toThrow(/"magic"/);
  });
});
