import { oneLine, probablyMeant, squash, stem } from "../../core/spelling.ts";
import { ABILITIES, ABILITY_WORDS } from "../abilities.ts";
import type { Ability } from "../abilities.ts";
import type { SkillDefinition } from "../skill-list.ts";
import { refuse } from "./errors.ts";

const ABILITY_SPELLINGS = new Map<string, Ability>([
  ...Object.entries(ABILITY_WORDS),
  ...ABILITIES.map((ability) => [ability, ability] as const),
]);

/** The source of a regular expression for any ability, short or in full. */
export const ABILITY_PATTERN = String.raw`(?:${[...ABILITY_SPELLINGS.keys()].join("|")})(?!\p{L})`;

export const ABILITY_WORD = new RegExp(String.raw`(?<!\p{L})${ABILITY_PATTERN}`, "iu");

export function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/** For text that stands inside brackets of the line's own. */
export function withoutBrackets(text: string): string {
  return oneLine(text.replace(/[()[\]（）+]/g, " "));
}

export function capitalise(text: string): string {
  return text.replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase());
}

export function readAbility(word: string, part: string): Ability {
  const ability = ABILITY_SPELLINGS.get(squash(word));
  if (ability) return ability;
  const meant = probablyMeant(word, [...ABILITY_SPELLINGS.keys()]);
  return refuse("unknownAbility", part, {}, meant && part.replace(word, capitalise(meant)));
}

export function labelOf(name: string, subskill = ""): string {
  return subskill ? `${name} (${subskill})` : name;
}

export function skillNamed(text: string, list: readonly SkillDefinition[]): SkillDefinition | undefined {
  const readings = [squash, stem].flatMap((form) => {
    const typed = form(text);
    if (!typed) return [];
    return [list.find(({ name }) => form(name) === typed), list.find(({ key }) => form(key) === typed)];
  });
  return readings.find(Boolean);
}

/** "Melee" for Melee Weapons, as long as no other skill starts with that word. */
function skillStartingWith(text: string, list: readonly SkillDefinition[]): SkillDefinition | undefined {
  const typed = squash(text);
  const [only, ...others] = list.filter(({ name }) => typed && squash(name.split(" ")[0] ?? "") === typed);
  return others.length ? undefined : only;
}

function subskillOf({ suggestions }: SkillDefinition, text: string): string {
  const typed = text.replace(/^[\s(:-]+|[\s():.-]+$/g, "");
  if (!squash(typed)) return "";
  const known =
    suggestions.find((suggestion) => squash(suggestion) === squash(typed)) ??
    suggestions.find((suggestion) => stem(suggestion) === stem(typed));
  return known ?? (typed === typed.toLowerCase() ? capitalise(typed) : typed);
}

function suggestSkill(name: string, rest: string, list: readonly SkillDefinition[]): string | undefined {
  const names = list.map((skill) => skill.name);
  const near = probablyMeant(name, names);
  const skill = list.find((candidate) => candidate.name === near);
  if (skill) return labelOf(skill.name, skill.takesSubskill ? subskillOf(skill, rest) : "");
  const subskills = list.flatMap(({ name, suggestions }) => suggestions.map((subskill) => ({ name, subskill })));
  const meant = subskills.find(({ subskill }) => stem(subskill) === stem(name));
  return meant && labelOf(meant.name, meant.subskill);
}

const LONGEST_NAME_IN_WORDS = 6;

/** Reads "Melee Weapon (dagger)", "Knowledge: science" or "drive cars". */
export function readSkill(
  label: string,
  part: string,
  list: readonly SkillDefinition[],
): { skill: SkillDefinition; subskill: string } {
  const whole = skillNamed(label, list);
  if (whole) return { skill: whole, subskill: "" };

  const bracketed = list.find(({ name }) => name.includes("(") && label.toLowerCase().startsWith(name.toLowerCase()));
  const name = label.slice(0, bracketed?.name.length ?? label.split(/[(:]/)[0]?.length);
  const rest = label.slice(name.length);
  const skill = skillNamed(name, list) ?? skillStartingWith(name, list);
  if (skill) {
    const subskill = subskillOf(skill, rest);
    if (subskill && !skill.takesSubskill) refuse("takesNoSubskill", part, { name: skill.name }, skill.name);
    return { skill, subskill };
  }

  const suggestion = suggestSkill(name, rest, list);
  const words = name.split(" ");
  for (let count = Math.min(words.length - 1, LONGEST_NAME_IN_WORDS); count > 0 && !squash(rest); count--) {
    const start = words.slice(0, count).join(" ");
    const parent = skillNamed(start, list) ?? (suggestion ? undefined : skillStartingWith(start, list));
    if (parent?.takesSubskill) return { skill: parent, subskill: subskillOf(parent, words.slice(count).join(" ")) };
  }
  return refuse("unknownSkill", part, {}, suggestion);
}
