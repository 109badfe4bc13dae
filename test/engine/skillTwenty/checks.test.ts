import { describe, expect, it } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import * as st from "../../../src/engine/skillTwenty/index.ts";
import { NO_MODIFIERS, skill } from "./characters.ts";

describe("the author's examples", () => {
  it("Charlie, with Climb +8, rolls 15 and fails against 25", () => {
    const check = st.skillCheck(skill("climb", { ranks: 6 }), { ...NO_MODIFIERS, str: 2 });
    expect(check.parts).toEqual([
      { key: "str", value: 2 },
      { key: "ranks", value: 6 },
    ]);
    expect(st.resolve({ ...check, target: 25 }, [15])).toEqual({ total: 23, grade: "failure" });
  });

  it("Andy, with Strength +3, rolls 17 and lifts the log against 18", () => {
    const check = st.abilityCheck("str", { ...NO_MODIFIERS, str: 3 });
    expect(st.resolve({ ...check, target: 18 }, [17])).toEqual({ total: 20, grade: "success" });
  });

  it("Donald bluffs a guard with Sense Motive +4 against 14, or one step more if he is suspicious", () => {
    const target = totalOf(st.passiveParts(st.skillParts(skill("senseMotive", { ranks: 4 }), NO_MODIFIERS)));
    expect([target, target + st.DIFFICULTY_STEP]).toEqual([14, 19]);
  });

  it("an NPC with Reactions +4 has an initiative of 14", () => {
    const modifier = totalOf(st.initiativeParts([skill("reactions", { ranks: 4 })], NO_MODIFIERS));
    expect(st.resolve({ modifier, take: 10 }, []).total).toBe(14);
  });

  it("an untrained pilot fails whatever the die shows, even as a trained gunner", () => {
    const held = [skill("spaceshipOperation", { subskill: "Gunner", ranks: 4 })];
    const pilot = st.skillCheck(st.findSkill(held, "spaceshipOperation:pilot"), NO_MODIFIERS);
    const gunner = st.skillCheck(st.findSkill(held, "spaceshipOperation:gunner"), NO_MODIFIERS);
    expect(st.resolve({ ...pilot, target: 5 }, [20]).grade).toBe("failure");
    expect(pilot.warnings).toEqual([{ code: "failsUntrained" }]);
    expect(st.resolve({ ...gunner, target: 5 }, [1]).grade).toBe("success");
  });
});

it("has the ladder of DCs, 5 lower for abilities", () => {
  expect(st.DIFFICULTIES.map(({ target }) => target)).toEqual([0, 5, 10, 15, 20, 25, 30]);
  expect(st.oneStepEasier(st.DIFFICULTIES).map(({ target }) => target)).toEqual([-5, 0, 5, 10, 15, 20, 25]);
});

it("adds up circumstances at 2 each", () => {
  const bonuses = st.circumstanceParts(3, 1);
  expect(st.skillCheck(skill("climb"), NO_MODIFIERS, { bonuses }).modifier).toBe(4);
  expect(st.circumstanceParts(0, 0)).toEqual([]);
  expect(() => st.circumstanceParts(-1, 0)).toThrow(/advantages/);
});

it("swaps the ability", () => {
  const check = st.skillCheck(
    skill("intimidate", { ranks: 1 }),
    { ...NO_MODIFIERS, str: 3, cha: -1 },
    { ability: "str" },
  );
  expect(check.modifier).toBe(4);
});

describe("being untrained", () => {
  it("costs nothing on the ten common skills", () => {
    const free = st.SKILLS.filter(({ untrained }) => untrained === "free").map(({ key }) => key);
    const named = "listen spot search climb jump swim defence toughness concentration reactions".split(" ");
    expect(free.sort()).toEqual(named.sort());
    expect(st.resolve(st.skillCheck(skill("climb"), { ...NO_MODIFIERS, str: -1 }), [12]).total).toBe(11);
  });

  it("costs 2 elsewhere, on a passive value too", () => {
    expect(st.skillCheck(skill("bluff"), NO_MODIFIERS).modifier).toBe(-2);
    expect(totalOf(st.passiveParts(st.skillParts(skill("senseMotive"), NO_MODIFIERS)))).toBe(8);
  });

  it("ends with one rank, bought or granted", () => {
    expect(st.skillCheck(skill("bluff", { ranks: 1 }), NO_MODIFIERS).modifier).toBe(1);
    expect(st.skillCheck(skill("bluff", { grantedRanks: 1 }), NO_MODIFIERS).modifier).toBe(1);
  });
});

describe("finding a skill", () => {
  const held = [skill("knowledge", { subskill: "Science", ranks: 4, specialty: true }), skill("climb", { ranks: 2 })];

  it("shares no ranks between subskills", () => {
    expect(st.findSkill(held, "knowledge:science").ranks).toBe(4);
    expect(st.findSkill(held, "knowledge:religion")).toMatchObject({ ranks: 0, specialty: false, ability: "int" });
    expect(st.findSkill(held, "knowledge").ranks).toBe(0);
  });

  it("ignores a subskill on a skill that has none", () => {
    expect(st.findSkill(held, "climb:walls").ranks).toBe(2);
  });

  it("falls back on the campaign's list and no other", () => {
    const list = [{ ...st.SKILLS[0], key: "magic", ability: "wis" }];
    expect(st.findSkill([], "magic", list)).toMatchObject({ ability: "wis", ranks: 0 });
    expect(st.findSkill([], "swim", list)).toBeUndefined();
  });
});
