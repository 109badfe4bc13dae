// Finish for me on the shipped packs, under any setting or level. C2020 Redux has its own file.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { parse } from "yaml";
import * as disciplines from "../../src/engine/disciplines/index.ts";
import * as sanctioned from "../../src/engine/sanctioned/index.ts";
import * as simpleTwenty from "../../src/engine/simpleTwenty/index.ts";
import * as skillTwenty from "../../src/engine/skillTwenty/index.ts";
import { character, content } from "./simpleTwenty/content.ts";
import { blankHero } from "./skillTwenty/characters.ts";

const pack = (kind) => parse(readFileSync(new URL(`../../packs/sanctioned/${kind}.yml`, import.meta.url), "utf8"));
const total = (values) => values.reduce((a, b) => a + b, 0);
const unsettled = (steps) => steps.filter(({ done, warnings }) => !done || warnings.length);

it("SkillTwenty keeps to the world's points, even when they do not pay for average scores", () => {
  const costs = { 8: 0, 9: 1, 10: 2, 11: 3, 12: 4, 13: 5, 14: 6, 15: 8, 16: 10, 17: 12, 18: 14 };
  const settings = fc.record({ abilityPoints: fc.nat(30), skillPoints: fc.integer({ min: 24, max: 600 }) });
  const property = fc.property(settings, (points) => {
    const { abilities, skills } = skillTwenty.finishCreation(blankHero(), points);
    expect(total(Object.values(abilities).map(({ score }) => costs[score]))).toBe(points.abilityPoints);
    expect(total(skills.map(({ ranks }) => ranks))).toBe(points.skillPoints);
    expect(skills.filter(({ ranks, specialty }) => ranks > points.skillPoints / (specialty ? 6 : 12))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

it.each(content.backgrounds)(
  "Simple Twenty gives a $name the best scores where the background wants them",
  (background) => {
    const property = fc.property(fc.nat(30), fc.nat(4), (skillPoints, feats) => {
      const start = character({ background, skills: content.skills, extras: { skillPoints, feats } });
      const done = simpleTwenty.finishCreation(start, content);
      expect([done.scores[background.favours.first], done.scores[background.favours.second]]).toEqual([16, 14]);
      expect(done.skills.filter(({ points }) => points > 5)).toEqual([]);
      expect(unsettled(simpleTwenty.creationSteps(done))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
  },
);

it("Disciplines d20 builds on the one discipline that was chosen, at any level", () => {
  const chosen = fc.constantFrom(...disciplines.DISCIPLINE_KEYS);
  const property = fc.property(chosen, fc.integer({ min: 1, max: 30 }), (key, level) => {
    const done = disciplines.finishCreation(disciplines.newCharacter({ level, disciplines: [key] }));
    const values = Object.values(done.abilities).map(({ value }) => value);
    expect([total(values), done.disciplines.length]).toEqual([2, 4]);
    expect(done.abilities[key.slice(0, 3)].value).toBe(Math.max(...values));
    expect(unsettled(disciplines.creationSteps(done))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});

it.each(pack("professions"))(
  "Government Sanctioned keeps a $name to the profession and the caps",
  ({ system: profession }) => {
    const skills = pack("skills").map(({ system }) => ({ ...system, ranks: 0 }));
    const attributes = { str: 0, dex: 0, con: 0, int: 0, wis: 0, cha: 0 };
    const isTaught = ({ key, family }) => profession.skills.includes(key) || profession.skills.includes(family);
    const property = fc.property(fc.integer({ min: 1, max: 20 }), (careerLevel) => {
      const done = sanctioned.finishCreation({ careerLevel, attributes, profession, skills });
      const ranksIn = (key) => done.skills.find((skill) => skill.key === key)?.ranks ?? 0;
      const rankOf = ({ ranks, family }) => ranks + ranksIn(family);
      const primary = done.skills.filter(({ kind }) => kind === "skill");
      const [inside, outside] = [primary.filter(isTaught), primary.filter((skill) => !isTaught(skill))].map((group) =>
        Math.max(...group.map(rankOf)),
      );
      expect(inside).toBeLessThanOrEqual(careerLevel + 5);
      expect(outside).toBeLessThanOrEqual((careerLevel + 5) / 2);
      expect(inside).toBeGreaterThan(outside);
      expect(done.attributes[profession.attribute]).toBe(Math.max(...Object.values(done.attributes)));
      expect(unsettled(sanctioned.creationSteps(done))).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 6 });
  },
);
