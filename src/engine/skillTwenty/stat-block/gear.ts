import { formatDamage, parseDamage } from "../../core/formula.ts";
import { recordOf } from "../../core/numbers.ts";
import { probablyMeant, squash, stem } from "../../core/spelling.ts";
import { ARMOUR_RANGE, REACHES, WEAPON_CLASSES } from "../combat.ts";
import type { Weapon } from "../combat.ts";
import type { SkillDefinition } from "../skill-list.ts";
import { standIn } from "./equip.ts";
import { refuse } from "./errors.ts";
import { findItem } from "./stat-block.ts";
import type { LineArmour, LineItem, LineSkill } from "./stat-block.ts";
import type { Token } from "./tokens.ts";
import { capitalise, readSkill, skillNamed } from "./words.ts";

type TokenOf<Kind> = Extract<Token, { kind: Kind }>;

/** What the brackets after an item's name say. */
interface Details {
  common: { quantity?: number; equipped?: boolean };
  weapon: Partial<Weapon>;
  defence: Partial<LineArmour["defence"]>;
  isGear: boolean;
}

const WEAPON_WORDS = new Map<string, Partial<Weapon>>([
  ...WEAPON_CLASSES.map((weaponClass) => [weaponClass, { weaponClass }] as const),
  ...REACHES.map((reach) => [reach, { reach }] as const),
  ["thrown", { thrown: true }],
  ["notthrown", { thrown: false }],
  ["lethal", { lethal: true }],
  ["nonlethal", { lethal: false }],
]);

const VERB = /^(?:wear(?:s|ing)|in|(?:armed )?with|carr(?:ies|ying)|weapon) ?[ :(] ?(?:an? )?/i;
const ARMOUR_WORD = /(?<!\p{L})armou?r(?!\p{L})/iu;

function armourBonus(number: string, part: string): number {
  const bonus = Number(number.replace(" ", ""));
  const fits = Number.isInteger(bonus) && bonus >= ARMOUR_RANGE.min && bonus <= ARMOUR_RANGE.max;
  return fits ? bonus : refuse("badModifier", part, { ...ARMOUR_RANGE });
}

function readDetails({ details: text, part }: TokenOf<"item">, list: readonly SkillDefinition[]): Details {
  const details: Details = { common: {}, weapon: {}, defence: {}, isGear: false };
  // The skill comes last, since a subskill may hold commas.
  const [, words = text, label] = /^(.*?)(?:^|, ?)for (.+)$/i.exec(text) ?? [];
  if (label) {
    const { skill, subskill } = readSkill(label, part, list);
    details.weapon = { skill: skill.key, subskill };
  }
  for (const typed of words.split(",").filter((word) => word.trim())) {
    const word = typed.trim().toLowerCase();
    const [, quantity] = /^[x×] ?(\d{1,6})$/.exec(word) ?? [];
    const [, name = "", bonus = ""] = /^(\p{L}+) ?([+-] ?\d+)$/u.exec(word) ?? [];
    const against = WEAPON_CLASSES.find((weaponClass) => weaponClass === stem(name));
    if (quantity) details.common.quantity = Number(quantity);
    else if (word === "stowed" || word === "equipped") details.common.equipped = word === "equipped";
    else if (word === "gear") details.isGear = true;
    else if (against) details.defence[against] = armourBonus(bonus, part);
    else if (/^(?:-? ?\d|d\d)/.test(word)) details.weapon.damage = formatDamage(parseDamage(word));
    else Object.assign(details.weapon, WEAPON_WORDS.get(squash(word)) ?? refuse("badItemDetail", typed.trim()));
  }
  return details;
}

function kindOf({ weapon, defence, isGear }: Details, part: string): LineItem["kind"] | undefined {
  const [isWeapon, isArmour] = [weapon, defence].map((facts) => Object.keys(facts).length > 0);
  if ([isWeapon, isArmour, isGear].filter(Boolean).length > 1) refuse("badItemDetail", part);
  if (isGear) return "gear";
  if (isWeapon) return "weapon";
  return isArmour ? "armour" : undefined;
}

/** Reads `"Mace" (1d8, x2)`. What the brackets leave out is as the campaign's item of that name has it. */
export function readItem(
  token: TokenOf<"item">,
  skills: readonly LineSkill[],
  list: readonly SkillDefinition[],
  armoury: readonly LineItem[],
): LineItem {
  const details = readDetails(token, list);
  const stated = kindOf(details, token.part);
  const known = findItem(armoury, token.name, stated);
  const name = token.isQuoted ? token.name : (known?.name ?? capitalise(token.name));
  if (!squash(name) && !token.isQuoted) refuse("unreadablePart", token.part);
  const kind = known?.kind ?? stated ?? "gear";
  const common = { name, quantity: 1, equipped: kind !== "gear", ...details.common };
  if (kind === "gear") return { kind, ...common };
  if (kind === "armour") {
    const usual = known?.kind === kind ? known.defence : recordOf(WEAPON_CLASSES, () => 0);
    return { kind, ...common, defence: { ...usual, ...details.defence } };
  }
  const usual = known?.kind === kind ? known : standIn(name, skills, details.weapon);
  return { ...usual, ...common, ...details.weapon };
}

/** The item that a part without quotes stands for, as in "Rifle", "wearing chain mail" or "Armour (leather) +2". */
export function itemInWords(
  { label, number, part }: TokenOf<"skill">,
  list: readonly SkillDefinition[],
  armoury: readonly LineItem[],
): LineItem | undefined {
  if (skillNamed(label.split(/[(:]/)[0] ?? "", list) ?? skillNamed(label, list)) return undefined;
  const words = label.replace(VERB, "");
  const bare = words.replace(ARMOUR_WORD, "").replace(/[():]/g, " ").trim();
  const known = [label, words, bare, `${bare} armour`].map((name) => findItem(armoury, name)).find(Boolean);
  if (known && number === undefined) return known;
  if (known?.kind === "armour") {
    if (Object.values(known.defence).includes(Number(number))) return known;
    refuse("armourDiffers", part, { name: known.name });
  }
  if (known || !ARMOUR_WORD.test(label)) return undefined;
  if (number === undefined) {
    const suits = armoury.filter(({ kind }) => kind === "armour").map(({ name }) => name);
    return refuse("unknownArmour", part, {}, probablyMeant(bare, suits));
  }
  const defence = recordOf(WEAPON_CLASSES, () => armourBonus(number, part));
  const name = capitalise(`${bare} ${ARMOUR_WORD.exec(label)?.[0] ?? ""}`.trim());
  return { kind: "armour", name, quantity: 1, equipped: true, defence };
}
