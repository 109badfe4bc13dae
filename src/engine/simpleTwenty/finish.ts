import { subskillKey } from "../core/keys.ts";
import { sum } from "../core/numbers.ts";
import { totalOf } from "../core/parts.ts";
import { allocationOf, STARTING_SCORE } from "./abilities.ts";
import type { Ability, Scores } from "./abilities.ts";
import { ATTACK_KINDS, SAVES } from "./character.ts";
import type { AttackKind, Background, Character, Feat, Skill } from "./character.ts";
import { creationSteps } from "./creation.ts";
import { featBudget, featWarnings, openChoices, unmetPrerequisites } from "./feats.ts";
import { mayLearn, skillBudget, skillCap, skillParts } from "./skills.ts";
import { attackParts, baseAttackBonus, saveParts } from "./statistics.ts";

/** What there is to choose from. */
export interface Catalogue {
  backgrounds: readonly Background[];
  feats: readonly Feat[];
}

const USUAL_ORDER: readonly Ability[] = ["dex", "con", "int", "wis", "str", "cha"];

function highestFirst<T>(values: readonly T[], worth: (value: T) => number): T[] {
  return values.toSorted((a, b) => worth(b) - worth(a));
}

/** Every way to deal the scores to the abilities, starting with the first score to the first ability. */
function* deals(scores: Scores, abilities: readonly Ability[], unused: readonly number[]): Generator<Scores, void> {
  const [score, ...rest] = unused;
  if (score === undefined) {
    yield scores;
    return;
  }
  for (const ability of abilities) {
    const others = abilities.filter((other) => other !== ability);
    yield* deals({ ...scores, [ability]: score }, others, rest);
  }
}

function* foundations(character: Character, catalogue: Catalogue): Generator<Character> {
  const { scores } = character;
  const { unused, outside } = allocationOf(scores);
  // A score from outside the array takes the place of the best one left.
  const toDeal = unused.filter((score) => score !== STARTING_SCORE).slice(outside.length);
  const suited = highestFirst(
    catalogue.backgrounds,
    ({ favours }) => 2 * scores[favours.first] + scores[favours.second],
  );
  for (const background of character.background || !suited.length ? [character.background] : suited) {
    const favoured = background ? [background.favours.first, background.favours.second] : [];
    const open = [...new Set([...favoured, ...USUAL_ORDER])].filter((ability) => scores[ability] === STARTING_SCORE);
    for (const dealt of deals(scores, open, toDeal)) yield { ...character, background, scores: dealt };
  }
}

/** Settles the background and the scores so as to honour the skills and feats already picked. */
function withFoundation(character: Character, catalogue: Catalogue): Character {
  let best = { character, faults: Infinity };
  for (const candidate of foundations(character, catalogue)) {
    const faults = sum(creationSteps(candidate).map(({ warnings }) => warnings.length));
    if (faults < best.faults) best = { character: candidate, faults };
    if (faults === 0) break;
  }
  return best.character;
}

/** The first suggested subskill of each skill that takes one and has none yet. */
function suggestedSkills(skills: readonly Skill[]): Skill[] {
  return skills.flatMap((skill) => {
    const [subskill] = skill.suggestions;
    const hasOne = skills.some((other) => other.key === skill.key && other.subskill);
    return skill.takesSubskill && subskill && !hasOne ? [{ ...skill, subskill, points: 0 }] : [];
  });
}

/** Fills the skills that the character is already best at. */
function withSkills(character: Character): Character {
  const { spent, total } = skillBudget(character);
  const suggested = suggestedSkills(character.skills);
  const learnable = [...character.skills, ...suggested].filter(
    (skill) => mayLearn(character, skill) && (!skill.takesSubskill || skill.subskill),
  );
  const raised = new Map<Skill, Skill>();
  let left = total - spent;
  for (const skill of highestFirst(learnable, (each) => totalOf(skillParts(character, each)))) {
    const added = Math.min(left, skillCap(character) - skill.points);
    if (added <= 0) continue;
    raised.set(skill, { ...skill, points: skill.points + added });
    left -= added;
  }
  const held = character.skills.map((skill) => raised.get(skill) ?? skill);
  return { ...character, skills: [...held, ...suggested.flatMap((skill) => raised.get(skill) ?? [])] };
}

/** The best skills, the weakest save or the better attack come first. */
function optionsFor(character: Character, feat: Feat): string[] {
  if (feat.choice.kind === "save") return highestFirst(SAVES, (save) => -totalOf(saveParts(character, save)));
  if (feat.choice.kind === "attack") {
    const allowed = (kind: AttackKind) => unmetPrerequisites(character, feat, kind).length === 0;
    return highestFirst(ATTACK_KINDS, (kind) => (allowed(kind) ? totalOf(attackParts(character, kind)) : -1000));
  }
  const usable = character.skills.filter((skill) => !skill.takesSubskill || skill.subskill);
  return highestFirst(usable, ({ points }) => points).map(({ key, subskill }) => subskillKey(key, subskill));
}

function withChoices(character: Character, feat: Feat): Feat {
  if (openChoices(feat) === 0) return feat;
  const copies = feat.stacks ? [] : character.feats.filter(({ key }) => key === feat.key);
  const taken = new Set([feat, ...copies].flatMap(({ chosen }) => chosen));
  const picks = optionsFor(character, feat).filter((key) => !taken.has(key));
  return { ...feat, chosen: [...feat.chosen, ...picks.slice(0, openChoices(feat))] };
}

function nextFeat(character: Character, catalogue: Catalogue): Feat | undefined {
  const legal = catalogue.feats
    .filter((feat) => !feat.tradesAttack || baseAttackBonus(character) > 0)
    .map((feat) => withChoices(character, { ...feat }))
    .filter((feat) => openChoices(feat) === 0)
    .filter((feat) => featWarnings({ ...character, feats: [...character.feats, feat] }, feat).length === 0);
  // Variety first, then a feat that this character has earned, then one that always counts.
  const worth = (feat: Feat) =>
    -4 * character.feats.filter(({ key }) => key === feat.key).length +
    Math.min(1, feat.prerequisites.length) +
    2 * Number(feat.tradesAttack || feat.bonuses.some(({ situational }) => !situational));
  return highestFirst(legal, worth)[0];
}

function withFeats(start: Character, catalogue: Catalogue): Character {
  const feats = [...start.feats];
  const character = { ...start, feats };
  for (const [index, feat] of feats.entries()) feats[index] = withChoices(character, feat);
  while (feats.length < featBudget(character).total) {
    const feat = nextFeat(character, catalogue);
    if (!feat) break;
    feats.push(feat);
  }
  return character;
}

/** Makes every choice that is still open and takes nothing back. New skills and feats follow those already held. */
export function finishCreation(character: Character, catalogue: Catalogue): Character {
  return withFeats(withSkills(withFoundation(character, catalogue)), catalogue);
}
