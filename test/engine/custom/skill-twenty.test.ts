import fc from "fast-check";
import { expect, it } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import { capOnRanks, stepsOfCreation } from "../../../src/engine/custom/creation.ts";
import { Figures, unranked } from "../../../src/engine/custom/figures.ts";
import { gameMechanic } from "../../../src/engine/custom/game-mechanic.ts";
import { custom, skillTwenty as real } from "../../../src/engine/index.ts";
import { starterFile } from "./starters.ts";

const game = custom.readGame(starterFile("skill-twenty")).value;
const between = (min: number, max: number) => fc.integer({ min, max });

it("has SkillTwenty's skills, difficulties and prices", () => {
  expect(game.skills.map((skill) => [skill.key, skill.attribute, skill.untrained, !!skill.subskills.length])).toEqual(
    real.SKILLS.map((skill) => [skill.key, skill.ability, skill.untrained, skill.takesSubskill]),
  );
  expect(game.ladder).toMatchObject(real.DIFFICULTIES);
  expect(game.prices).toEqual({ skillPoint: real.PRICES.skillPoint, attribute: real.PRICES.ability });
});

it("grades every face as SkillTwenty does, with the same odds", () => {
  const mechanic = gameMechanic(game);
  for (const skill of [-5, 0, 4, 19]) {
    for (const { target } of real.DIFFICULTIES) {
      const [ours, theirs] = [
        { edition: "", skill, modifier: 2, target, values: {} },
        { modifier: skill + 2, target },
      ];
      for (let face = 1; face <= 20; face++) {
        const { grade, total } = real.resolve(theirs, [face]);
        expect(mechanic.resolve(ours, [face])).toMatchObject({ grade, score: total });
      }
      expect(mechanic.odds(ours).grades.success).toBeCloseTo(real.odds(theirs).grades.success, 12);
    }
  }
});

it("gives any character SkillTwenty's skill totals, hit points, defence, budgets and caps", () => {
  const scores = fc.record(Object.fromEntries(real.ABILITIES.map((key) => [key, between(3, 22)])));
  const bought = fc.record({ ranks: fc.oneof(fc.constant(0), between(0, 9)), grantedRanks: between(0, 1) });
  const length = { minLength: real.SKILLS.length, maxLength: real.SKILLS.length };
  fc.assert(
    fc.property(scores, fc.array(bought, length), between(0, 40), between(0, 2), (attributes, ranks, points, str) => {
      const own = (place: number) => ({ ...ranks[place], specialty: (place + points) % 9 === 0 });
      const held = real.SKILLS.map((skill, place) => ({ ...real.unranked(skill), ...own(place) }));
      const skills = game.skills.map((skill, place) => ({ ...unranked(skill), ...own(place) }));
      const advancement = { experience: 0, spent: 0, skillPoints: points, raised: { str } };
      const figures = new Figures(game, { attributes, spent: {}, skills });
      const modifiers = real.modifiersOf(attributes);

      expect(skills.map(({ key }) => figures.named(key))).toEqual(
        held.map((skill) => real.skillCheck(skill, modifiers).modifier),
      );
      expect(figures.named("hpMax")).toBe(totalOf(real.hitPointParts(held, modifiers)));
      expect(figures.value(game.combat.defence)).toBe(10 + totalOf(real.coreSkillParts(held, "defence", modifiers)));
      const steps = real.creationSteps({ abilities: real.abilitiesOf(attributes), skills: held, advancement });
      expect(stepsOfCreation(figures, advancement).map(({ budget }) => budget)).toEqual(
        steps.map(({ budget }) => budget),
      );
      for (const specialty of [true, false])
        expect(capOnRanks(figures, advancement, specialty)).toBe(real.rankCap(48 + points, specialty));
    }),
    { seed: 1, numRuns: 200 },
  );
});
