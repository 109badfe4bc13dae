import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as rules from "../../../src/engine/simpleTwenty/index.ts";
import { character, content, entry, feat, readPack, skill } from "./content.ts";

const ARRAY = [16, 14, 13, 12, 11, 10];
const SKILL_POINTS = { arty: 3, boffin: 4, jock: 1, grunt: 1, tealeaf: 2 };
const scoresOf = (values) => Object.fromEntries(rules.ABILITIES.map((ability, index) => [ability, values[index]]));
const openSteps = (hero) => rules.creationSteps(hero).flatMap(({ key, done }) => (done ? [] : key));
const warningsOf = (hero) => rules.creationSteps(hero).flatMap(({ warnings }) => warnings.map(({ code }) => code));

/** The rules of creation, written out again without the engine. */
function expectLegal({ background, scores, skills, feats, extras }) {
  expect(Object.values(scores).toSorted((a, b) => b - a)).toEqual(ARRAY);
  const budget = 6 * (SKILL_POINTS[background.key] + Math.floor((scores.int - 10) / 2)) + extras.skillPoints;
  expect(skills.reduce((total, { points }) => total + points, 0)).toBe(budget);
  for (const { key, points, takesSubskill, subskill } of skills.filter((each) => each.points)) {
    expect(points).toBeLessThanOrEqual(5);
    expect(Boolean(subskill)).toBe(takesSubskill);
    if (key === "readLips") expect(background.key).toBe("tealeaf");
  }
  expect(feats).toHaveLength(3 + extras.feats);
  for (const { key, chosen } of feats) {
    if (key === "dodge") expect(scores.dex).toBeGreaterThanOrEqual(13);
    if (key === "focusedHit") expect(Math.max(scores.str, scores.dex)).toBeGreaterThanOrEqual(13);
    if (key === "quickDraw") expect(["jock", "grunt"]).toContain(background.key);
    expect(chosen).toHaveLength({ improveSkills: 2, saveFocus: 1, weaponFocus: 1 }[key] ?? 0);
  }
  const benefits = feats.flatMap(({ key, chosen }) => (chosen.length ? chosen.map((each) => key + each) : key));
  // Toughness stacks, and a second Dodge names a second opponent.
  const unique = benefits.filter((key) => key !== "toughness" && key !== "dodge");
  expect(new Set(unique).size).toBe(unique.length);
}

describe("the steps", () => {
  it("leaves all four open on a blank sheet, with no warning", () => {
    expect(openSteps(character())).toEqual(["background", "abilities", "skills", "feats"]);
    expect(warningsOf(character())).toEqual([]);
  });

  it("warns of a doubled score, overspent points and a fourth feat", () => {
    const greedy = character({
      background: "jock",
      scores: { str: 16, dex: 16 },
      skills: [skill("climb", 5), skill("jump", 2)],
      feats: Array.from({ length: 4 }, () => feat("toughness")),
    });
    expect(warningsOf(greedy)).toEqual(["scoreOutsideArray", "overspent", "overspent"]);
  });

  it("keeps the feats open until their choices are made", () => {
    const feats = [feat("dodge"), feat("fame")];
    expect(openSteps(character({ feats: [...feats, feat("saveFocus")] }))).toContain("feats");
    expect(openSteps(character({ feats: [...feats, feat("saveFocus", "will")] }))).not.toContain("feats");
  });

  it("trades scores when one of the array is already taken", () => {
    const dealt = scoresOf(ARRAY);
    expect(rules.assignScore(dealt, "cha", 16)).toEqual(scoresOf([10, 14, 13, 12, 11, 16]));
    expect(rules.assignScore(dealt, "str", 10)).toEqual(scoresOf([10, 14, 13, 12, 11, 16]));
    expect(rules.assignScore(dealt, "cha", 18)).toEqual(scoresOf([16, 14, 13, 12, 11, 18]));
    expect(rules.assignScore(scoresOf([16, 10, 10, 10, 10, 10]), "str", 10)).toEqual(character().scores);
  });
});

describe("finishing a character", () => {
  const finish = (hero) => rules.finishCreation(hero, content);

  it("plays to the background's strengths", () => {
    const boffin = finish(character({ background: "boffin", skills: content.skills }));
    expect([boffin.scores.int, boffin.scores.wis]).toEqual([16, 14]);
    expect(boffin.skills).toContainEqual(skill("knowledge", 5, "Science"));
  });

  it("finds the background and scores that earlier picks need", () => {
    const skills = content.skills.map((each) => (each.key === "readLips" ? skill("readLips", 2) : each));
    expect(finish(character({ skills })).background.key).toBe("tealeaf");
    expectLegal(finish(character({ background: "arty", skills: content.skills, feats: [feat("dodge")] })));
    expectLegal(finish(character({ skills: content.skills, feats: [feat("quickDraw")] })));
  });

  it("keeps a score from outside the array, and stops when there is nothing to choose from", () => {
    const { scores } = finish(character({ scores: { str: 18 } }));
    expect(Object.values(scores).toSorted((a, b) => b - a)).toEqual([18, 14, 13, 12, 11, 10]);
    const bare = rules.finishCreation(character(), { backgrounds: [], feats: [] });
    expect([bare.background, bare.skills, bare.feats]).toEqual([null, [], []]);
  });

  it("always ends legal and complete, keeps what was chosen, and then has nothing left to do", () => {
    const anyone = content.skills.filter((each) => !each.takesSubskill && !each.background).map(({ key }) => key);
    const started = fc.record({
      background: fc.constantFrom(null, ...Object.keys(SKILL_POINTS)),
      dealt: fc.shuffledSubarray(ARRAY, { minLength: 6 }),
      placed: fc.subarray([0, 1, 2, 3, 4, 5]),
      points: fc.dictionary(fc.constantFrom(...anyone), fc.integer({ min: 1, max: 3 }), { maxKeys: 2 }),
      feats: fc.subarray(["fame", "improveSkills", "saveFocus", "toughness", "weaponFocus"], { maxLength: 3 }),
      extras: fc.record({ skillPoints: fc.nat(40), feats: fc.nat(8) }),
    });
    fc.assert(
      fc.property(started, ({ background, dealt, placed, points, feats, extras }) => {
        const start = character({
          background,
          scores: scoresOf(dealt.map((score, index) => (placed.includes(index) ? score : 10))),
          skills: content.skills.map(({ key }) => skill(key, points[key] ?? 0)),
          feats: feats.map((key) => feat(key)),
          extras,
        });
        const done = finish(start);
        expectLegal(done);
        expect([openSteps(done), warningsOf(done)]).toEqual([[], []]);
        if (background) expect(done.background.key).toBe(background);
        for (const [ability, score] of Object.entries(start.scores)) {
          if (score !== 10) expect(done.scores[ability]).toBe(score);
        }
        start.skills.forEach((each, index) => expect(done.skills[index].points).toBeGreaterThanOrEqual(each.points));
        expect(done.feats.slice(0, feats.length).map(({ key }) => key)).toEqual(feats);
        expect(finish(done)).toEqual(done);
      }),
      { seed: 2004, numRuns: 60 },
    );
  });
});

describe("the ready characters", () => {
  const heroes = readPack("actors")
    .filter(({ type }) => type === "simpleTwentyCharacter")
    .map(({ name, system, items }) => {
      const held = (kind) =>
        items.flatMap(({ from, system }) => (from.startsWith(kind) ? entry(kind, from.split("/")[1], system) : []));
      const scores = scoresOf(rules.ABILITIES.map((ability) => system.abilities[ability].score));
      const [background] = held("backgrounds");
      return [name, character({ background, scores, skills: held("skills"), feats: held("feats") })];
    });

  it("covers each background once", () => {
    expect(heroes.map(([, hero]) => hero.background.key)).toEqual(Object.keys(SKILL_POINTS));
  });

  it.each(heroes)("%s is legal and complete", (_name, hero) => {
    expectLegal(hero);
    expect([openSteps(hero), warningsOf(hero)]).toEqual([[], []]);
  });
});
