import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { totalOf } from "../../../src/engine/core/parts.ts";
import { RuleError } from "../../../src/engine/core/problems.ts";
import * as st from "../../../src/engine/skillTwenty/index.ts";
import { abilities, skill } from "./characters.ts";

const THUG_LINE = "Thug (+Str, -Int, Melee Weapon (dagger) +5, Intimidate +4, Toughness +5)";
const MIKE_LINE =
  "Mean Mike, street gang boss (+Str, +Dex, -Int, Ranged Weapon (standard firearm) +7, Intimidate +6, Defence +7).";
const THUG = {
  name: "Thug",
  tier: "ordinary",
  abilities: { str: 12, dex: 11, int: 8, wis: 10, cha: 10 },
  skills: [
    { key: "meleeWeapons", subskill: "Daggers", ranks: 4 },
    { key: "intimidate", ranks: 4 },
    { key: "toughness", ranks: 4 },
  ],
};
const MIKE = {
  name: "Mean Mike",
  tagline: "street gang boss",
  tier: "important",
  abilities: { str: 13, dex: 12, int: 8, wis: 11, cha: 10 },
  skills: [
    { key: "rangedWeapons", subskill: "Standard Firearms", ranks: 6 },
    { key: "intimidate", ranks: 6 },
    { key: "defence", ranks: 6 },
  ],
};

function errorOf(line) {
  try {
    st.parseStatBlock(line);
  } catch (error) {
    return error;
  }
}

describe("the author's lines", () => {
  it.each([
    [THUG_LINE, THUG, 15, 10],
    [MIKE_LINE, MIKE, 11, 17],
  ])("%s", (line, expected, hitPoints, defence) => {
    const block = st.parseStatBlock(line);
    expect(block).toStrictEqual(expected);
    const [held, modifiers] = [block.skills.map((entry) => skill(entry.key, entry)), st.modifiersOf(block.abilities)];
    expect(totalOf(st.hitPointParts(held, modifiers))).toBe(hitPoints);
    expect(totalOf(st.defenceParts(held, modifiers))).toBe(defence);
    expect(st.statBlockWarnings(block)).toEqual([]);
  });
});

describe("lines as people type them", () => {
  it.each([
    ...["Example: ", "• ", "- ", "* Example 2: ", "12. ", "> ", "\ufeff\t"].map((start) => start + THUG_LINE),
    ...[".", " .", ";", "\r\n"].map((end) => THUG_LINE + end),
    ...["`", '"', "**"].map((mark) => mark + THUG_LINE + mark),
    ...["−", "–", "—", "- "].map((minus) => THUG_LINE.replace("-", minus)),
    ...[";", " ,", ",,", "", " and", " /", " |", " •"].map((separator) => THUG_LINE.replaceAll(",", separator)),
    ...[";", " |", " =", " /"].map((separator) => THUG_LINE.replace(" (", `${separator} `).slice(0, -1)),
    "| Thug | +Str | -Int | Melee Weapon (dagger) +5 | Intimidate +4 | Toughness +5 |",
    THUG_LINE.replace(/[+-]/g, "\u200e$&"),
    THUG_LINE.replace(/\d/g, "$&,0"),
    THUG_LINE.replace(/\+(\d)/g, "($1)"),
    THUG_LINE.replace("+Str, -Int", "Str 12 (+1), Dex 11 (0), Int 8 (−1)"),
    THUG_LINE.replaceAll(" ", ""),
    THUG_LINE.replaceAll(" ", "\u00a0 "),
    THUG_LINE.replace("Thug", "**Thug**"),
    THUG_LINE.replace(" Intimidate", "\n   Intimidate"),
    THUG_LINE.slice(0, -1),
    THUG_LINE.replace("(", ""),
    THUG_LINE.replace("dagger)", "dagger"),
    THUG_LINE.replaceAll("(", "[").replaceAll(")", "]"),
    "Thug (+STR, -INT, MELEE WEAPONS (DAGGERS) +5, INTIMIDATE +4, TOUGHNESS +5)",
    "Thug ( + strength , - Intelligence , meleeWeapons ( Dagger ) + 5 , intimidate 4 , toughness: +5 )",
    "Thug: +Str, -Int, Melee Weapons: Daggers +5, Intimidate (+4), Toughness = 5",
    "Thug +str -int melee dagger +5 intimidate +4 toughness +5",
    "Thug - Str+, Int-, Melee Weapon - dagger +5, +4 Intimidate, Toughness 4 ranks",
    "Thug (Melee (dagger), Intimidate, Toughness, -Int, +Str)",
    "Thug (+Str/-Int; Melee Weapon (dagger) +5, Intimidate +4, Toughness +5)",
  ])("%j", (line) => {
    expect(st.parseStatBlock(line)).toStrictEqual(THUG);
  });

  it.each(["Guard (elite)", "Jean-Luc O’Hara", "Unit 7", 'Mike "the Knife"', "Strider", "R2-D2", "影", "<b>Al</b>"])(
    "keeps the name %s",
    (name) => {
      expect(st.parseStatBlock(THUG_LINE.replace("Thug", name))).toEqual({ ...THUG, name });
    },
  );

  it("gives 13 to the first strong ability, and spells Defence either way", () => {
    expect(st.parseStatBlock("Spy (+Cha, +Dex, -Str, Defense +7)")).toMatchObject({
      abilities: { str: 8, dex: 12, int: 11, wis: 10, cha: 13 },
      skills: [{ key: "defence", ranks: 6 }],
    });
  });

  it("keeps a subskill of the GM's own, and takes an untrained modifier for no ranks", () => {
    const { skills } = st.parseStatBlock(
      "Sage (+Wis, -Int, Knowledge (old maps, charts) +3, Ranged (AK-47) +4, Tinker -3)",
    );
    expect(skills).toEqual([
      { key: "knowledge", subskill: "Old Maps, Charts", ranks: 4 },
      { key: "rangedWeapons", subskill: "AK-47", ranks: 4 },
      { key: "tinker", ranks: 0 },
    ]);
  });

  it("takes a number in brackets for the modifier, unless another follows", () => {
    expect(st.parseStatBlock("Sage (+Int, -Str, Knowledge (7), Ranged (1911) +4,5 Spot)").skills).toEqual([
      { key: "knowledge", ranks: 6 },
      { key: "rangedWeapons", subskill: "1911", ranks: 4 },
      { key: "spot", ranks: 5 },
    ]);
  });

  it("reads against the campaign's list", () => {
    const list = [{ ...st.SKILLS[2], name: "Dodge" }];
    expect(st.parseStatBlock("Imp (+Dex, -Str, Dodge +5)", list).skills).toEqual([{ key: "defence", ranks: 4 }]);
    expect(() => st.parseStatBlock("Imp (+Dex, -Str, Climb +3)", list)).toThrow('"Climb +3"');
  });
});

describe("lines that cannot be read", () => {
  it.each([
    ["Thug (+Str, -Int, Intimdate +4)", "unknownSkill", "Intimdate +4", "Intimidate"],
    ["Thug (+Str, Mele Wepon (dagger) +5)", "unknownSkill", "Mele Wepon (dagger) +5", "Melee Weapons (Daggers)"],
    ["Thug (+Str, -Int, Dagger +5)", "unknownSkill", "Dagger +5", "Melee Weapons (Daggers)"],
    ["Thug (+Str, -Int, Basket Weaving +4)", "unknownSkill", "Basket Weaving +4", undefined],
    ["Thug (+Str, -Int, Climb +5) owes money", "unknownSkill", "owes money", undefined],
    ["Thug (+Strenght, −Int)", "unknownAbility", "+Strenght", "+Strength"],
    ["Thug (+Str, −Con)", "unknownAbility", "−Con", undefined],
    ["Thug (+Str, -Str)", "repeatedPart", "-Str", undefined],
    ["Thug (+Str, Climb +5, climb +6)", "repeatedPart", "climb +6", undefined],
    ["Thug (+Str, +Dex, +Wis)", "tooManyStrong", "+Wis", undefined],
    ["Thug (+Str, -Dex, -Wis)", "tooManyWeak", "-Wis", undefined],
    ["Thug (Str +2)", "badScore", "Str +2", undefined],
    ["Thug (+Str, Climb (walls) +5)", "takesNoSubskill", "Climb (walls) +5", "Climb"],
    ["Thug (+Str, Climb +0)", "badModifier", "Climb +0", undefined],
    ["Thug (+Str, Climb +4.5)", "badModifier", "Climb +4.5", undefined],
    ["Thug (+Str; Climb +4,5)", "badModifier", "Climb +4,5", undefined],
    ["Thug (+Str, Climb +9999)", "badModifier", "Climb +9999", undefined],
    ["Thug (+Str, Climb +, Swim +5)", "unreadablePart", "Climb +", undefined],
    ["Thug (+Str, Climb +4x)", "unreadablePart", "Climb +4x", undefined],
    ["(+Str, -Int)", "noName", "(+Str, -Int)", undefined],
    ["Thug", "noStats", "Thug", undefined],
    ["Thug ()", "noStats", "Thug ()", undefined],
    ["A (+Str)\nB (+Dex)", "severalLines", "B (+Dex)", undefined],
  ])("%j", (line, code, part, suggestion) => {
    const error = errorOf(line);
    expect([error.code, error.details.part, error.details.suggestion]).toEqual([code, part, suggestion]);
    expect(error.message).toContain(`"${part}"`);
  });

  it("are refused past the limits", () => {
    expect(errorOf(THUG_LINE.padEnd(2000))).toBeUndefined();
    expect(errorOf(THUG_LINE.padEnd(2001)).code).toBe("lineTooLong");
    expect(st.parseStatBlocks(`${THUG_LINE}\n`.repeat(200))).toHaveLength(200);
    expect(() => st.parseStatBlocks(`${THUG_LINE}\n`.repeat(201))).toThrow(/more than 200 lines/);
  });

  it("give a rule error or a sound NPC, whatever the garbage", () => {
    const pieces = [
      ...'()[]+-−,:;."*\n 0',
      "99",
      "Str",
      "Climb",
      "Knowledge",
      "heroic",
      "__proto__",
      "constructor",
      "😀",
    ];
    const noise = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: "binary" }));
    const property = fc.property(noise, fc.nat(80), fc.nat(80), (text, from, length) => {
      const line = THUG_LINE.slice(0, from) + text + THUG_LINE.slice(from + length);
      const error = errorOf(line);
      if (error instanceof RuleError) return;
      const block = st.parseStatBlock(line);
      const numbers = [...Object.values(block.abilities), ...block.skills.map(({ ranks }) => ranks)];
      expect(block.name.trim()).not.toBe("");
      expect(numbers.filter((number) => !Number.isInteger(number) || number < 0)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});

it("reads several lines, and one bad line stops no other", () => {
  const results = st.parseStatBlocks(`${THUG_LINE.slice(0, -1)}\r\nRat +Dex -Str Hdie +5\r\n\r\n${MIKE_LINE}\n`);
  expect(results.map(({ line, block, error }) => [line, block ?? error.details.suggestion])).toEqual([
    [1, THUG],
    [2, "Hide"],
    [4, MIKE],
  ]);
});

it("warns of what looks like a slip", () => {
  const warnings = st.statBlockWarnings(st.parseStatBlock("Thug (+Str, -Int, Melee (dager) +5, Drive +4, Climb +4)"));
  expect(warnings).toMatchObject([
    { code: "subskillLookalike", details: { suggestion: "Daggers" } },
    { code: "needsSubskill", details: { name: "Drive" } },
    { code: "unusualRanks", details: { name: "Climb", ranks: 3, usual: 4 } },
  ]);
});

it("matches a weapon by its skill or its name", () => {
  const weapons = [
    { name: "Dagger", skill: "meleeWeapons", subskill: "Daggers" },
    { name: "Pistol", skill: "rangedWeapons", subskill: "Standard Firearms" },
    { name: "Rifle", skill: "rangedWeapons", subskill: "Standard Firearms" },
  ];
  const match = (line) => st.matchWeapons(st.parseStatBlock(line), weapons);
  expect(match(THUG_LINE)).toEqual([weapons[0]]);
  expect(match(MIKE_LINE)).toEqual([weapons[1]]);
  expect(match("Sniper (+Dex, Ranged (rifles) +5)")).toEqual([{ ...weapons[2], subskill: "Rifles" }]);
  expect(match("Monk (+Dex, Melee (staff) +4, Knowledge (daggers) +4)")).toEqual([]);
});

describe("writing a line", () => {
  it("uses the author's short form where it can", () => {
    expect(st.formatStatBlock(MIKE)).toBe(
      "Mean Mike, street gang boss (+Str, +Dex, -Int, Ranged Weapons (Standard Firearms) +7, Intimidate +6, Defence +7)",
    );
  });

  it("writes a stored NPC with its granted ranks and without its untrained skills", () => {
    const skills = [skill("climb", { ranks: 2, grantedRanks: 3 }), skill("swim")];
    const block = st.statBlockOf({ name: "Ape", tier: "heroic", abilities: abilities(18, 10, 6, 10, 10), skills });
    expect(st.formatStatBlock(block)).toBe("Ape (heroic, Str 18, Dex 10, Int 6, Wis 10, Cha 10, Climb +9)");
  });

  const pieces = [...'aB7 ,:()"+-*.é', "Str", "Example"];
  const texts = fc
    .oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: "grapheme", maxLength: 8 }))
    .map((text) => text.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  const scores = fc.oneof(
    fc.array(fc.nat(30), { minLength: 5, maxLength: 5 }),
    fc.shuffledSubarray([12, 11, 10, 10, 8], { minLength: 5 }),
    fc.shuffledSubarray([13, 12, 11, 10, 8], { minLength: 5 }),
  );
  const oddNames = ["First Aid, Advanced", "Zero-G", "3D Printing", "Lore (Old)", "Strength Training", "Heroic", "C++"];
  const list = [...st.SKILLS, ...oddNames.map((name, index) => ({ ...st.SKILLS[index], key: `odd${index}`, name }))];
  const skills = fc.uniqueArray(
    fc
      .tuple(fc.constantFrom(...list), fc.integer({ min: 1, max: 20 }), fc.constantFrom("AK-47", "Sci-Fi, Old", "Bows"))
      .map(([{ key, takesSubskill }, ranks, subskill]) => (takesSubskill ? { key, subskill, ranks } : { key, ranks })),
    { selector: ({ key }) => key },
  );

  it("reads back as the same NPC", () => {
    const npcs = fc.record(
      {
        name: texts,
        tagline: texts,
        tier: fc.constantFrom(...st.TIERS),
        abilities: scores.map(([str, dex, int, wis, cha]) => ({ str, dex, int, wis, cha })),
        skills,
      },
      { requiredKeys: ["name", "tier", "abilities", "skills"] },
    );
    const property = fc.property(npcs, (npc) => {
      expect(st.parseStatBlock(st.formatStatBlock(npc, list), list)).toEqual(npc);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });
});
