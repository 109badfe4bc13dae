import { describe, expect, it } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as rules from "../../../src/engine/disciplines/index.ts";
import { guard, mail, wearing, wounds } from "./cast.ts";

const { newCharacter, statesOf } = rules;
const withWounds = (character, more) => ({ ...character, wounds: [...character.wounds, ...more] });

describe("an attack with cap 4 on defence 15 and reduction 2", () => {
  it.each([
    [14, {}, false, "con", 0],
    [14, { missesTire: true }, false, "str", 1],
    [15, {}, true, "str", 1],
    [17, {}, true, "str", 1],
    [18, {}, true, "con", 1],
    [21, {}, true, "con", 4],
    [30, {}, true, "con", 4],
    [20, { lethal: false }, true, "str", 3],
  ])("total %i with %j: hit %s, %s %i", (total, more, hit, track, wounds) => {
    const outcome = rules.resolveAttack({ total, defence: 15, cap: 4, reduction: 2, lethal: true, ...more });
    expect(outcome).toMatchObject({ hit, track, wounds, margin: total - 15, capped: total === 30 });
  });
});

it("takes a huge reduction for immunity, and a huge cap for none", () => {
  const attack = { total: 30, defence: 15, cap: 9999, reduction: 0, lethal: true };
  expect(rules.resolveAttack(attack)).toMatchObject({ track: "con", wounds: 15 });
  expect(rules.resolveAttack({ ...attack, reduction: 9999 })).toMatchObject({ track: "str", wounds: 1 });
});

describe("defence", () => {
  it("is the best of Strength, Constitution and Dexterity unless one is picked", () => {
    expect(rules.combatDefence(guard())).toBe("str");
    expect(rules.combatDefence(guard({ wounds: wounds("str", 3) }))).toBe("con");
    expect(rules.combatDefence(newCharacter({ disciplines: ["dexDefense"] }))).toBe("dex");
    expect(rules.combatDefence(guard(), "dex")).toBe("dex");
    expect(totalOf(rules.defenceParts(guard({ gear: wearing(mail) }), "str"))).toBe(4);
  });

  it("takes 10, rolls, or dodges for the better of the two", () => {
    const base = (stance, rolled) => rules.stancePart(stance, rolled).value;
    expect([base("takeTen", 17), base("roll", 3), base("dodge", 3), base("dodge", 17)]).toEqual([10, 3, 10, 17]);
    expect([rules.stanceOf(guard(), false), rules.stanceOf(guard(), true)]).toEqual(["takeTen", "roll"]);
    expect(rules.stanceOf(guard({ dodge: true }), false)).toBe("dodge");
  });

  it("only takes 10 when susceptible", () => {
    const swayed = guard({ dodge: true, wounds: wounds("cha", 5, "cleric") });
    expect([rules.stanceOf(swayed, true), rules.stanceOf(swayed, false)]).toEqual(["takeTen", "takeTen"]);
    expect([rules.isSwayedBy(swayed, "cleric"), rules.isSwayedBy(swayed, "fighter")]).toEqual([true, false]);
  });

  it("suffers from fear of the attacker, but not twice on Charisma", () => {
    const shaken = guard({ wounds: wounds("cha", 3, "cleric") });
    const against = (ability, attacker) => totalOf(rules.defenceParts(shaken, ability, attacker));
    expect([against("str", "cleric"), against("str", "fighter"), against("str", "")]).toEqual([2, 5, 5]);
    expect(against("cha", "cleric")).toBe(against("cha", "fighter"));
    expect(rules.fearParts(shaken, "str", "bonus")).toEqual([{ key: "fear", value: 3 }]);
  });
});

describe("talk after blows", () => {
  const beaten = guard({
    wounds: [wounds("con", 2, "fighter"), wounds("str", 1, "fighter"), wounds("con", 1, "wolf")].flat(),
  });

  it.each([
    ["intimidate", "fighter", -4],
    ["persuade", "fighter", 2],
    ["bluff", "fighter", 2],
    ["persuade", "cleric", -4],
  ])("to %s as the %s meets a defense of %i", (approach, speaker, total) => {
    expect(totalOf(rules.socialDefenceParts(beaten, approach, speaker))).toBe(total);
  });

  it("counts the intimidator's own Constitution wounds towards the Charisma state", () => {
    const after = (speaker, intimidation) => statesOf(withWounds(beaten, wounds("cha", 3, speaker, { intimidation })));
    expect([after("fighter", true), after("fighter", false), after("cleric", true)]).toEqual([["susceptible"], [], []]);
  });

  it("offers a failure's margin as backlash, within the cap", () => {
    expect(rules.resolveSocialAttack({ total: 8, defence: 12 })).toMatchObject({ hit: false, wounds: 0, backlash: 4 });
    expect(rules.resolveSocialAttack({ total: 8, defence: 12, cap: 2 }).backlash).toBe(2);
    expect(rules.resolveSocialAttack({ total: 25, defence: 12, cap: 2 })).toMatchObject({ wounds: 2, backlash: 0 });
  });
});

it("plays the story of the cleric and the guards", () => {
  let watchman = guard();
  expect(rules.stateScore(watchman, "cha")).toBe(5);

  // Each wound lowers the defence, so the same total does more the second time.
  for (const [total, dealt] of [
    [9, 0],
    [11, 1],
    [11, 2],
  ]) {
    const defence = 10 + totalOf(rules.socialDefenceParts(watchman, "persuade", "cleric"));
    const outcome = rules.resolveSocialAttack({ total, defence });
    expect(outcome.wounds).toBe(dealt);
    watchman = withWounds(watchman, wounds("cha", outcome.wounds, "cleric"));
  }
  expect([statesOf(watchman), rules.moraleBreaks(watchman)]).toEqual([[], false]);
  expect(rules.fearParts(watchman, "str", "penalty")).toEqual([{ key: "fear", value: -3 }]);

  const breaksAfter = (...blows) => rules.moraleBreaks(withWounds(watchman, blows.flat()));
  expect(breaksAfter(wounds("con", 1, "fighter"))).toBe(false);
  expect(breaksAfter(wounds("con", 2, "fighter"))).toBe(true);
  expect(breaksAfter(wounds("con", 1, "fighter"), wounds("str", 1, "fighter"))).toBe(true);
  expect(rules.moraleBreaks(guard({ wounds: [wounds("con", 4), wounds("str", 2)].flat() }))).toBe(false);
});

describe("spells", () => {
  it("sets the DC by spell level, 10 higher for full effect", () => {
    expect([rules.spellDifficulty(1), rules.spellDifficulty(4), rules.spellDifficulty(4, true)]).toEqual([12, 18, 28]);
  });

  it.each([
    [16, "clean", true, 0],
    [15, "strained", true, 1],
    [11, "strained", true, 1],
    [10, "failed", false, 1],
  ])("a total of %i against DC 16 at level 5 is %s", (total, grade, works, cost) => {
    expect(rules.resolveCasting({ total, difficulty: 16, casterLevel: 5 })).toEqual({ grade, works, cost });
  });

  it("gives the odds of each grade", () => {
    const { grades } = rules.castingOdds({ modifier: 7 }, { difficulty: 16, casterLevel: 5 });
    expect([grades.failed, grades.strained, grades.clean]).toEqual([0.15, 0.25, 0.6].map((p) => expect.closeTo(p, 9)));
  });

  it("works and hits more often on one die than on two", () => {
    expect([rules.chanceOfBoth(0.5, 0.75, true), rules.chanceOfBoth(0.5, 0.75, false)]).toEqual([0.5, 0.375]);
  });

  it("caps wounds at the caster's level unless the spell has a cap", () => {
    const attack = { total: 25, defence: 12, track: "int", casterLevel: 5 };
    expect(rules.resolveSpellAttack(attack).wounds).toBe(5);
    expect(rules.resolveSpellAttack({ ...attack, cap: 8 }).wounds).toBe(8);
    expect(rules.resolveSpellAttack({ ...attack, total: 12 })).toMatchObject({ hit: true, wounds: 0 });
  });

  it("fills the track at full effect, unless the target saves", () => {
    const fill = rules.woundsToFill(guard({ wounds: wounds("con", 1) }), "con");
    const attack = { defence: 12, track: "con", casterLevel: 2, fill };
    expect([12, 11].map((total) => rules.resolveSpellAttack({ ...attack, total }).wounds)).toEqual([4, 0]);
  });

  it("warns a caster who lacks the use discipline", () => {
    const wizard = newCharacter({ disciplines: ["intUse"] });
    expect(rules.castingWarnings(wizard, "arcane")).toEqual([]);
    expect(rules.castingWarnings(wizard, "divine")).toEqual([{ code: "divineUntrained" }]);
  });
});
