import type { CheckRules } from "../contract/check-rules.ts";
import { defineRuleset } from "../contract/define-ruleset.ts";
import type { NpcData, QuickNpc } from "../contract/npcs.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { withCommonColumns, type ListColumns } from "../engine/core/columns.ts";
import { formatDamage, parseDamage } from "../engine/core/formula.ts";
import { recordOf } from "../engine/core/numbers.ts";
import { weaponKind, type WeaponKind } from "../engine/core/weapon-kinds.ts";
import { capOnRanks } from "../engine/custom/creation.ts";
import { expressionOf } from "../engine/custom/expression.ts";
import { Figures } from "../engine/custom/figures.ts";
import { namesUsedBy, scoreHoldsTarget, toneOf } from "../engine/custom/game-mechanic.ts";
import { UNTRAINED_USES, type Game } from "../engine/custom/schema.ts";
import { NO_PROGRESSION, plainFigures } from "../engine/custom/validate.ts";
import { readRange } from "../engine/lists/figures.ts";
import { damageTotal, hitPointHarm } from "../harm/damage.ts";
import { withSystem, type Data } from "../platform/documents.ts";
import { iconPath } from "../platform/system.ts";
import { numeral, t } from "../platform/text.ts";
import { gameActivities } from "./activities.ts";
import { CustomCharacter, CustomNpc } from "./actors.ts";
import { CustomRoll, mechanicOf } from "./custom-roll.ts";
import { NO_GAME } from "./game-field.ts";
import { rulesetIdOf } from "./game-store.ts";
import { addWordsOf, labelOfGrade, skillText } from "./game-words.ts";
import { CustomArmour, CustomSkill, CustomWeapon } from "./items.ts";
import { RulesPage } from "./rules-page.ts";
import { CustomSheet } from "./sheet.ts";
import type { CustomTypes } from "./types.ts";

const SHARE_OF_CAP = { weak: 0.5, average: 0.75, strong: 1 };

function rulesFor(rules: Game): CheckRules<CustomTypes> {
  const { check, combat } = rules;
  const mechanic = mechanicOf(rules);
  const flags = check.flags ?? [];
  const against = scoreHoldsTarget(rules) ? "Game.atDifficulty" : "Game.against";
  const hasTarget = namesUsedBy(rules).has("target");
  return {
    mechanic,
    Roll: CustomRoll,
    targetNumberField: "target",
    targetNumberRange: { min: -999, max: 999 },
    ladder: rules.ladder,
    pointWorth: check.pointWorth,
    contestTargetNumber: check.usualTarget ?? undefined,
    tones: Object.fromEntries(check.grades.map((grade) => [grade.id, toneOf(grade)])),
    armourRaisesDefence: combat.armour === "defence",
    harmRevealsTargetNumber: expressionOf(combat.damage).names.some((name) => name.toLowerCase() !== "damage"),
    score: ({ score }) => score,
    margin: ({ target }, { score, values }) => values.margin ?? score - (target ?? 0),
    describeCheck: skillText,
    describeTargetNumber: (_check, target) =>
      hasTarget && (target || check.usualTarget === null) ? t(against, { target: numeral(target) }) : "",
    remarks: (_check, result) =>
      flags
        .filter(({ id }) => result.flags.includes(id))
        .map((flag) => ({ text: labelOfGrade(flag), icon: "fa-triangle-exclamation" })),
    sideOdds(aimed) {
      const odds = mechanic.flagOdds(aimed);
      return flags.map((flag) => ({ label: labelOfGrade(flag), probability: odds[flag.id] ?? 0 }));
    },
    harm(hit) {
      const { grade = "", values, flags: raised } = hit.result;
      if (!mechanic.isSuccess(grade)) return null;
      const damage = damageTotal(hit.attack);
      const marks = recordOf(
        [...check.grades, ...flags].map(({ id }) => id),
        (id) => Number(id === grade || raised.includes(id)),
      );
      const dealt = new Figures(NO_GAME, { attributes: {}, spent: {}, skills: [] }).value(combat.damage, {
        ...marks,
        ...values,
        damage,
      });
      return hitPointHarm(hit, [{ key: "forRoll", value: dealt - damage }]);
    },
  };
}

function entriesOf({ skills, weapons, armour }: Game) {
  const entry = (icon: string, name: string, system: Data) => ({ name, img: iconPath(icon), system });
  return {
    skills: skills.map(({ name, base, subskills, ...own }) =>
      entry("skills", name, {
        ...own,
        base: String(base),
        takesSubskill: subskills.length > 0,
        suggestions: subskills,
      }),
    ),
    weapons: weapons.map(({ name, weaponClass, range, damage, ...own }) =>
      entry(weaponIcon(name), name, {
        ...own,
        damage: formatDamage(parseDamage(damage)),
        houseClass: weaponClass,
        ...(range && { range: readRange(range, name) }),
      }),
    ),
    armour: armour.map(({ name, ...own }) => entry("breastplate", name, own)),
  };
}

const WEAPON_ICONS: Partial<Record<WeaponKind, string>> = {
  bow: "bow-arrow",
  handgun: "pistol-gun",
  longarm: "rifle",
  automatic: "rifle",
  unarmed: "fist",
  club: "wood-club",
};

function weaponIcon(name: string): string {
  return WEAPON_ICONS[weaponKind({ name, system: {}, cells: {} }) ?? "blade"] ?? "crossed-swords";
}

function columnsFor({ attributes }: Game): ListColumns {
  const synonyms = Object.fromEntries(attributes.map(({ key, name }) => [name, key]));
  return withCommonColumns({
    skills: [
      {
        name: "Attribute",
        field: "attribute",
        kind: "choice",
        choices: attributes.map(({ key }) => key),
        synonyms,
        aliases: ["Ability"],
      },
      { name: "Base", field: "base", kind: "text" },
      { name: "Untrained", field: "untrained", kind: "choice", choices: UNTRAINED_USES },
    ],
    weapons: [
      { name: "Skill", field: "skill", kind: "key", required: true },
      { name: "Damage", field: "damage", kind: "damage", required: true },
      { name: "Class", field: "houseClass", kind: "key" },
    ],
    armour: [
      { name: "Protection", field: "protection", kind: "integer", range: { min: -100, max: 100 }, required: true },
    ],
  });
}

function quickNpcOf(rules: Game, { toughness, skills, weapon, listedSkills }: QuickNpc): Omit<NpcData, "name"> {
  const ranks = Math.ceil(capOnRanks(plainFigures(rules), NO_PROGRESSION, false) * SHARE_OF_CAP[toughness]);
  const forWeapon = listedSkills
    .filter(({ system }) => system?.key === weapon?.system?.skill)
    .map((skill) => withSystem(skill, { subskill: weapon?.system?.subskill }));
  const byKey = new Map(
    [...forWeapon, ...skills].map((skill) => [`${String(skill.system?.key)} ${String(skill.system?.subskill)}`, skill]),
  );
  const items = [...byKey.values()].map((skill) => withSystem(skill, { ranks }));
  return {
    system: { diesAtZero: toughness === "weak" },
    items: [...items, ...(weapon ? [withSystem(weapon, { equipped: true })] : [])],
  };
}

/** Turns a game into a descriptor like any other. One for an old edition has that for its id, and serves only its cards. */
export function describeGame(rules: Game, edition: string, id = rulesetIdOf(rules)): Ruleset {
  addWordsOf(rules, [id, edition]);
  const system = { game: rules.id };
  const entries = entriesOf(rules);
  const brawl = rules.weapons.find(({ range }) => !range.includes("/"));
  const ruleset = defineRuleset<CustomTypes>({
    id: rulesetIdOf(rules),
    edition,
    additions: rules,
    actors: {
      character: { type: "customCharacter", model: CustomCharacter, system },
      npc: { type: "customNpc", model: CustomNpc, system },
      sheet: CustomSheet,
    },
    items: {
      skills: { type: "customSkill", model: CustomSkill, system, entries: entries.skills },
      weapons: { type: "customWeapon", model: CustomWeapon, system, entries: entries.weapons },
      armour: { type: "customArmour", model: CustomArmour, system, entries: entries.armour },
    },
    rules: rulesFor(rules),
    reservedKeys: [...rules.attributes.map(({ key }) => key), "initiative"],
    activities: gameActivities,
    listColumns: columnsFor(rules),
    naturalWeapon: { skill: (brawl ?? rules.weapons[0])?.skill ?? rules.skills[0]?.key },
    quickNpc: (answers) => quickNpcOf(rules, answers),
    ...(rules !== NO_GAME && { showRules: () => RulesPage.show(rules) }),
  });
  return { ...ruleset, id };
}
