import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as lists from "../../../src/engine/lists/index.ts";
import * as sanctioned from "../../../src/engine/sanctioned/index.ts";
import { listColumns, SKILLS } from "../../../src/engine/skillTwenty/index.ts";

const { weapons, armour, skills } = listColumns;
const entries = ({ rows }) => rows.map(({ name, system }) => ({ name, ...system }));
const faults = (problems) => problems.map(({ row, code }) => [row, code]);

const CLEAN = `Name,Skill,Damage,Lethal,Description
Axe,Melee Weapons,1d8 + 1,yes,"Heavy, ""sharp"""
Sap,Melee Weapons,1d4,no,
`;
const EXPECTED = [
  { name: "Axe", key: "axe", skill: "meleeWeapons", damage: "1d8 + 1", lethal: true, description: 'Heavy, "sharp"' },
  { name: "Sap", key: "sap", skill: "meleeWeapons", damage: "1d4", lethal: false },
];
const separatedBy = (separator) => CLEAN.replace(/,(?! )/g, separator);

describe("a list as people save it", () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      semicolons: separatedBy(";"),
      tabs: separatedBy("\t"),
      "spaces after commas": separatedBy(", "),
      "spaces round semicolons": separatedBy(" ; "),
      "a byte order mark and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
      "mixed line ends": CLEAN.replace("\n", "\r"),
      "a sep line": `sep=;\n${separatedBy(";")}`,
      "a title": `Weapons\nfor Asalon; season 2, draft,,\n\n${CLEAN}`,
      "blank rows": CLEAN.replaceAll("\n", "\n\n,,,,\n  \n"),
      "blank columns": CLEAN.replace(/^(?=.)/gm, ",").replaceAll("\n", ",,\n"),
      "other headings": CLEAN.replace(/.*/, " WEAPON ,skill,Dmg (dice),Lethal?,notes"),
      "repeated headings and a remark": CLEAN.replace("Sap", "# Blunt\nName,Skill,Damage,Lethal,Description\nSap"),
      "a Markdown fence": `\`\`\`csv\n${CLEAN}\`\`\``,
      "a Markdown table": separatedBy(" | ").replace("\n", "\n--- | :-: | ---\n").replace(/^.+/gm, "| $& |"),
      "curly quotes round a comma": CLEAN.replace('"Heavy, ""sharp"""', '“Heavy, "sharp"”'),
      "curly quotes throughout": CLEAN.replace(/"Heavy.*|[^,\n]+/g, (cell) => (cell[0] === '"' ? cell : `“${cell}”`)),
      "ticks and blanks": CLEAN.replace("yes", "X").replace("no,", ","),
      "other spellings": CLEAN.replace("yes", "TRUE").replace("no,", "0").replace("1d8 + 1", "D8+1"),
    }),
  )("%s", (_, text) => {
    const result = lists.read(text, weapons);
    expect([entries(result), result.errors, result.warnings]).toEqual([EXPECTED, [], []]);
  });

  it("reads signs, dashes and nested fields", () => {
    expect(entries(lists.read("Armor;vs Primitive;Firearms;Laser;Energy\nCloak;+2;−1;4,00;-", armour))).toEqual([
      { name: "Cloak", key: "cloak", defence: { primitive: 2, firearm: -1, laser: 4 } },
    ]);
  });

  it.each(["６", "6.0", "+ 6", "6.00E+00", "'+6"])("reads %s as 6", (cell) => {
    expect(lists.read(`Name,Laser\nCloak,${cell}`, armour).rows[0].system.defence.laser).toBe(6);
  });

  it.each(["‐2", "‑2", "—2", "\u200e-2"])("reads %s as −2, in damage too", (cell) => {
    expect(lists.read(`Name,Laser\nCloak,${cell}`, armour).rows[0].system.defence.laser).toBe(-2);
    expect(lists.read(`Name,Skill,Damage\nSap,Melee,1d4${cell.slice(-2)}`, weapons).rows[0].system.damage).toBe(
      "1d4 - 2",
    );
  });

  it.each(['"Big" Axe', '"Big" and "Bad"', '12" Knife', "“Old Faithful”"])("keeps the quotes of %s", (name) => {
    for (const separator of ",\t") {
      const { rows } = lists.read(`Name,Laser\n${name},2\nCloak,1`.replaceAll(",", separator), armour);
      expect(rows.map((row) => row.name)).toEqual([name, "Cloak"]);
    }
  });

  it("reads the author's own words for groups and classes", () => {
    expect(lists.read("Name,Ability,Group\nTinker,Int,Tech Skills", skills).rows[0].system.group).toBe("tech");
    const { rows } = lists.read(
      "Name,Skill,Damage,Class\nGun,Ranged,2d4,Firearms\nRay,Ranged,2d4,other energy",
      weapons,
    );
    expect(rows.map(({ system }) => system.weaponClass)).toEqual(["firearm", "energy"]);
  });

  it("reads Government Sanctioned's notation, unless a key pins the name", () => {
    const { skills, weapons } = sanctioned.listColumns;
    expect(entries(lists.read("Name,Key\nStealth.Sneak\nFirearms.*ServicePistol\nSt.Elmo,elmo", skills))).toEqual([
      { name: "Sneak", key: "sneak", kind: "skill", family: "stealth" },
      { name: "Service Pistol", key: "servicePistol", kind: "forte", family: "firearms" },
      { name: "St.Elmo", key: "elmo" },
    ]);
    const text = "Name,Skill,Damage,Forte\nColt,Firearms.Handguns,2d6,Firearms.*ServicePistol";
    expect(entries(lists.read(text, weapons))).toEqual([
      { name: "Colt", key: "colt", skill: "handguns", damage: "2d6", forte: "servicePistol" },
    ]);
  });

  it("leaves out a closing row of sums, and says so", () => {
    const result = lists.read("Name,Laser,Key\nCloak,2\nTotal,2", armour);
    expect([result.rows.length, faults(result.warnings)]).toEqual([1, [[3, "totalRow"]]]);
    expect(lists.read("Name,Laser,Key\nCloak,2\nTotal,2,total", armour).rows).toHaveLength(2);
  });

  it("reads choices by their synonyms, and lists", () => {
    const text = "Skill\tAbility\tUntrained\tSuggestions\nMagic\tWISDOM\t-2\tFire; Ice, Fire";
    expect(entries(lists.read(text, skills))).toEqual([
      { name: "Magic", key: "magic", ability: "wis", untrained: "penalty", suggestions: ["Fire", "Ice"] },
    ]);
  });

  it("holds a list's items to its choices", () => {
    const columns = [skills[0], { name: "Tags", field: "tags", kind: "list", choices: ["acp", "vis"] }];
    const result = lists.read("Name,Tags\nA,ACP vis\nB,acp; viz", columns);
    expect(entries(result)).toEqual([{ name: "A", key: "a", tags: ["acp", "vis"] }]);
    expect(result.errors).toMatchObject([{ row: 3, details: { value: "viz", suggestion: "vis" } }]);
  });

  it("reads the author's own weapon table", () => {
    const text = "Weapon|Type|Skill|Damage\nPistol|firearm ranged|Ranged Weapons (Standard Firearms)|2d4";
    expect(entries(lists.read(text, weapons))).toMatchObject([
      { reach: "ranged", skill: "rangedWeapons", subskill: "Standard Firearms" },
    ]);
  });

  it("looks skills up in the campaign's list", () => {
    const text = "Name,Skill,Damage\nAxe,melee weapon,1d8\nBow,Rnged Weapons,1d6";
    const result = lists.read(text, weapons, { references: { skill: SKILLS } });
    expect(result.rows[0].system.skill).toBe("meleeWeapons");
    expect(result.warnings).toMatchObject([{ row: 3, code: "unknownKey", details: { suggestion: "Ranged Weapons" } }]);
  });
});

describe("what is wrong", () => {
  it("is told by the spreadsheet's row, and spares the good rows", () => {
    const text = [
      "My weapons",
      "",
      "Name,Skill,Subskill,Damage,Reach,Lethal",
      'Axe,Melee,"two\nlines",1d8,melee,yes',
      "Bow,Ranged,,lots,rangd,maybe",
      ",Melee,,1d4",
      "AXE,Melee,,1d6",
      "Club,Melee,,1d4,melee,no,heavy",
      "???,Melee,,1d4",
      "Foil,Melee (Swords),Daggers,1d4",
      "\ufffdp\ufffde,Melee,,1d6",
      "Sap,Melee,,1d3",
      '"Whip,Melee,,1d3',
      "Net,Melee,,0",
    ].join("\n");
    const { rows, errors } = lists.read(text, weapons);
    expect(rows.map(({ row, name }) => [row, name])).toEqual([
      [4, "Axe"],
      [12, "Sap"],
    ]);
    expect(faults(errors)).toEqual([
      [5, "badDamageCell"],
      [5, "badChoice"],
      [5, "badBoolean"],
      [6, "blankCell"],
      [7, "repeatedEntry"],
      [8, "tooManyCells"],
      [9, "badName"],
      [10, "twoSubskills"],
      [11, "notUtf8"],
      [13, "brokenQuote"],
    ]);
    expect(errors[1].message).toBe('Row 5: Reach "rangd" is not one of melee, ranged. You probably meant "ranged".');
    expect(errors[4].message).toBe('Row 7: "AXE" is already on row 4.');
  });

  it.each(["1.000", "1,000", "2.5", "101", "1e1", "two", "1 2"])("includes the number %s", (cell) => {
    const { errors } = lists.read(`Name;Laser\nCloak;${cell}`, armour);
    expect(errors).toMatchObject([{ row: 2, code: "badInteger", details: { column: "Laser", value: cell } }]);
  });

  it.each([
    [" \n", undefined, "emptyList"],
    ["Name,Skill,Damage\n", undefined, "emptyList"],
    ["Axe,Melee,1d8", undefined, "noHeadings"],
    ["N\0a\0m\0e\0", undefined, "notUtf8"],
    ["Name,Skill\nAxe,Melee", 1, "missingColumn"],
    ["Name,Skill,Damage,damage\nAxe,Melee,1d8,1d6", 1, "repeatedColumn"],
  ])("stops %j altogether", (text, row, code) => {
    const { rows, errors } = lists.read(text, weapons);
    expect([rows, faults(errors)]).toEqual([[], [[row, code]]]);
  });

  it("includes columns that are not used", () => {
    expect(lists.read("Name,Lazer,\nCloak,2,3", armour).warnings).toMatchObject([
      { code: "ignoredColumn", details: { value: "Lazer", suggestion: "Laser" } },
      { code: "unnamedColumn", details: { number: 3 } },
    ]);
  });

  it("is never thrown, whatever the garbage", () => {
    const pieces = [...",;\t|\"\n\r'=-( #", "Name", "Damage", "__proto__", "1d6", "x"];
    const noise = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces) }), fc.string({ unit: "binary" }));
    const property = fc.property(noise, fc.nat(130), fc.nat(130), (text, from, length) => {
      const { rows, errors } = lists.read(CLEAN.slice(0, from) + text + CLEAN.slice(from + length), weapons);
      expect(rows.length + errors.length).toBeGreaterThan(0);
      expect(rows.filter(({ name, system }) => !name || !system.key || !system.damage)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
  });
});

describe("the limits", () => {
  const listOf = (count) => `Title\nName,Laser\n${Array.from({ length: count }, (_, n) => `Suit ${n},2\n\n`).join("")}`;

  it("are 5,000 rows", () => {
    expect(lists.read(listOf(5000), armour).rows).toHaveLength(5000);
    expect(lists.read(listOf(5001), armour)).toMatchObject({ rows: [], errors: [{ code: "tooManyRows" }] });
  });

  it("and 2 MB, counted in bytes", () => {
    const start = "Name,Description\nAb,";
    const full = start + "é".repeat((2 * 1024 * 1024 - start.length) / 2);
    expect(lists.read(full, armour).errors).toEqual([]);
    expect(lists.read(`${full}.`, armour)).toMatchObject({ rows: [], errors: [{ code: "listTooLarge" }] });
  });
});

it.each([",", ";"])("refuses a row that is not separated by the headings' %s, and keeps a comma in a name", (own) => {
  const other = own === "," ? ";" : ",";
  const result = lists.read(`Name${own}Description\nCap${own}Felt\nCloak${other}Wool\n"Mail, heavy"`, armour);
  expect(faults(result.errors)).toEqual([[3, "otherSeparator"]]);
  expect(result.rows.map(({ name }) => name)).toEqual(["Cap", "Mail, heavy"]);
});

it.each([
  [() => lists.read(undefined, weapons), "text must be text"],
  [() => lists.read(CLEAN, listColumns), "columns must be a list"],
  [() => lists.plan(lists.read(CLEAN, weapons), [], weapons), "rows must be a list"],
  [() => lists.plan([], null, weapons), "existing must be a list"],
  [() => lists.plan([], []), "columns must be a list"],
  [() => lists.write(CLEAN, weapons), "entries must be a list"],
  [() => lists.write([]), "columns must be a list"],
])("a script's wrong argument is named: %#", (call, reason) => {
  expect(call).toThrow(reason);
});
