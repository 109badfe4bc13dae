import { totalOf } from "../../core/parts.ts";
import { RuleError } from "../../core/problems.ts";
import { INVISIBLE, oneLine } from "../../core/spelling.ts";
import { ABILITIES, AVERAGE_SCORE, modifiersOf, SCORE_RANGE } from "../abilities.ts";
import type { Ability, Modifiers, Scores } from "../abilities.ts";
import { SKILLS } from "../skill-list.ts";
import type { SkillDefinition } from "../skill-list.ts";
import { fullKeyOf, RANK_RANGE, skillParts, unranked } from "../skills.ts";
import { MOST_STRONG_ABILITIES, TIER_RANKS, tierFor, tierScores } from "../tiers.ts";
import type { Tier } from "../tiers.ts";
import { refuse } from "./errors.ts";
import { itemInWords, readItem } from "./gear.ts";
import { readHead, startsNpc } from "./head.ts";
import { lineSkill } from "./stat-block.ts";
import type { LineItem, LineSkill, StatBlock } from "./stat-block.ts";
import { readTokens } from "./tokens.ts";
import type { Token } from "./tokens.ts";
import { readAbility, readSkill } from "./words.ts";

export const STAT_BLOCK_LIMITS = { length: 2000, lines: 200 } as const;

type SkillToken = Extract<Token, { kind: "skill" }>;

function readScores(tokens: readonly Token[]): { scores: Scores; strong: Ability[] } {
  const seen = new Set<Ability>();
  const strong: Ability[] = [];
  const given: Partial<Scores> = {};
  let weak: Ability | undefined;
  for (const token of tokens) {
    if (token.kind !== "mark" && token.kind !== "score") continue;
    const ability = readAbility(token.word, token.part);
    if (seen.has(ability)) refuse("repeatedPart", token.part);
    seen.add(ability);
    if (token.kind === "score") {
      const score = Number(token.number);
      if (!/^\d+$/.test(token.number) || score > SCORE_RANGE.max) refuse("badScore", token.part, { ...SCORE_RANGE });
      given[ability] = score;
    } else if (token.strong) {
      if (strong.push(ability) > MOST_STRONG_ABILITIES) refuse("tooManyStrong", token.part);
    } else {
      if (weak) refuse("tooManyWeak", token.part);
      weak = ability;
    }
  }
  const scores = tierScores(strong, weak);
  const marked = strong.length > 0 || weak !== undefined;
  for (const ability of ABILITIES) scores[ability] = given[ability] ?? (marked ? scores[ability] : AVERAGE_SCORE);
  return { scores, strong };
}

/** A line gives modifiers, so the ranks are what is left without the ability. No number means the tier's ranks. */
function readRanks(token: SkillToken, skill: SkillDefinition, modifiers: Modifiers, tier: Tier): number {
  if (token.number === undefined) return TIER_RANKS[tier];
  const number = Number(token.number);
  if (!token.inRanks && number === totalOf(skillParts(unranked(skill), modifiers))) return 0;
  const base = token.inRanks ? 0 : modifiers[skill.ability];
  const range = { min: base + RANK_RANGE.min, max: base + RANK_RANGE.max };
  if (!Number.isInteger(number) || number < range.min || number > range.max) refuse("badModifier", token.part, range);
  return Math.abs(number - base);
}

function readSkills(
  tokens: readonly Token[],
  scores: Scores,
  tier: Tier,
  list: readonly SkillDefinition[],
): LineSkill[] {
  const modifiers = modifiersOf(scores);
  const skills = new Map<string, LineSkill>();
  for (const token of tokens) {
    if (token.kind !== "skill") continue;
    const { skill, subskill } = readSkill(token.label, token.part, list);
    const entry = lineSkill({ key: skill.key, subskill, ranks: readRanks(token, skill, modifiers, tier) });
    if (skills.has(fullKeyOf(entry))) refuse("repeatedPart", token.part);
    skills.set(fullKeyOf(entry), token.specialty ? { ...entry, specialty: true } : entry);
  }
  return [...skills.values()];
}

/** The NPCs of a text, each with the number of its first line. A line that was wrapped inside its brackets is joined. */
function entriesOf(text: string): { line: number; text: string }[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((typed, index) => ({ line: index + 1, text: oneLine(typed.replace(INVISIBLE, "")) }))
    .filter(({ text }) => text);
  const excess = lines[STAT_BLOCK_LIMITS.lines];
  if (excess) refuse("tooManyLines", excess.text, { limit: STAT_BLOCK_LIMITS.lines });

  const entries: typeof lines = [];
  for (const line of lines) {
    const last = entries.at(-1);
    if (last && isUnfinished(last.text) && !startsNpc(line.text)) last.text += ` ${line.text}`;
    else entries.push(line);
  }
  return entries;
}

function isUnfinished(text: string): boolean {
  return text.length <= STAT_BLOCK_LIMITS.length && text.split("(").length > text.split(")").length;
}

/** Reads `Thug (+Str, -Int, Melee Weapon (dagger) +5, Intimidate +4, Toughness +5)`, or throws a `RuleError`. */
export function parseStatBlock(
  text: string,
  list: readonly SkillDefinition[] = SKILLS,
  armoury: readonly LineItem[] = [],
): StatBlock {
  if (typeof text !== "string") refuse("noStats", String(text));
  if (text.length > STAT_BLOCK_LIMITS.length) refuse("lineTooLong", text, { limit: STAT_BLOCK_LIMITS.length });
  const [entry, second] = entriesOf(text);
  if (second) refuse("severalLines", second.text);
  const line = entry?.text ?? refuse("noName", "");

  const { name, tagline, body } = readHead(line);
  const tokens = readTokens(body, list);
  if (!tokens.length) refuse("noStats", line);
  const [named, namedAgain] = tokens.filter((token) => token.kind === "tier");
  if (namedAgain) refuse("repeatedPart", namedAgain.part);
  const { scores, strong } = readScores(tokens);
  const tier = named?.tier ?? tierFor(strong);
  const inWords = tokens.map((token) => (token.kind === "skill" ? itemInWords(token, list, armoury) : undefined));
  const skills = readSkills(
    tokens.filter((_token, index) => !inWords[index]),
    scores,
    tier,
    list,
  );
  const items = tokens.flatMap((token, index) =>
    token.kind === "item" ? readItem(token, skills, list, armoury) : (inWords[index] ?? []),
  );
  const noOtherWeapons = tokens.some(({ kind }) => kind === "noOtherWeapons");
  return {
    name,
    ...(tagline ? { tagline } : {}),
    tier,
    abilities: scores,
    skills,
    ...(items.length ? { items } : {}),
    ...(noOtherWeapons ? { noOtherWeapons } : {}),
  };
}

export type LineResult = { line: number; text: string } & (
  { block: StatBlock; error?: undefined } | { block?: undefined; error: RuleError }
);

/** Reads an NPC from each line. A line that cannot be read has an `error` and stops no other. */
export function parseStatBlocks(
  text: string,
  list: readonly SkillDefinition[] = SKILLS,
  armoury: readonly LineItem[] = [],
): LineResult[] {
  const { length, lines } = STAT_BLOCK_LIMITS;
  if (text.length > length * lines) refuse("lineTooLong", text, { limit: length * lines });
  return entriesOf(text).map((entry) => {
    try {
      return { ...entry, block: parseStatBlock(entry.text, list, armoury) };
    } catch (error) {
      if (error instanceof RuleError) return { ...entry, error };
      throw error;
    }
  });
}
