import { type Budget, budgetStep, type CreationStep } from "../core/creation.ts";
import { sum } from "../core/numbers.ts";
import { Figures, type GameCharacter, type HeldSkill } from "./figures.ts";

/** What has happened to a character since creation. The attributes already include what was `raised`. */
export interface Progression {
  experience: number;
  spent: number;
  skillPoints: number;
  raised: Readonly<Record<string, number>>;
}

function startingValue(figures: Figures, key: string, { raised }: Progression): number {
  return figures.stored(key) - (raised[key] ?? 0);
}

export function attributePoints(figures: Figures, progression: Progression): Budget {
  const { attributes, creation } = figures.game;
  const costs = attributes.map(({ key }) =>
    figures.value(creation.attributeCost, { value: startingValue(figures, key, progression) }),
  );
  return { spent: sum(costs), total: figures.value(creation.attributePoints) };
}

export function skillPoints(figures: Figures, progression: Progression): Budget {
  return {
    spent: sum(figures.character.skills.map(({ ranks }) => ranks)),
    total: figures.value(figures.game.creation.skillPoints) + progression.skillPoints,
  };
}

export function capOnRanks(figures: Figures, progression: Progression, specialty: boolean): number {
  return figures.value(figures.game.creation.rankCap, {
    skillPoints: skillPoints(figures, progression).total,
    specialty: Number(specialty),
  });
}

export function stepsOfCreation(figures: Figures, progression: Progression): CreationStep[] {
  const {
    game,
    character: { skills },
  } = figures;
  const outOfRange = game.attributes.flatMap(({ key, name, min, max }) => {
    const value = startingValue(figures, key, progression);
    return value < min || value > max ? { code: "attributeOutOfRange", details: { name, value, min, max } } : [];
  });
  const overCap = skills.flatMap(({ name, ranks, specialty }) => {
    const cap = capOnRanks(figures, progression, specialty);
    return ranks > cap ? { code: "ranksOverCap", details: { name, ranks, cap } } : [];
  });
  const specialties = { spent: skills.filter(({ specialty }) => specialty).length, total: game.creation.specialties };
  return [
    ...(game.attributes.length ? [budgetStep("attributes", attributePoints(figures, progression), outOfRange)] : []),
    ...(specialties.total ? [budgetStep("specialties", specialties)] : []),
    budgetStep("skills", skillPoints(figures, progression), overCap),
  ];
}

function finishedAttributes({ game, character }: Figures, progression: Progression): Figures {
  let figures = new Figures(game, character);
  for (let hasRaised = true; hasRaised;) {
    hasRaised = false;
    for (const { key, max } of game.attributes) {
      const attributes = { ...figures.character.attributes, [key]: figures.stored(key) + 1 };
      const raised = new Figures(game, { ...character, attributes });
      const [before, { spent, total }] = [attributePoints(figures, progression), attributePoints(raised, progression)];
      if (before.spent >= before.total || spent > total || startingValue(raised, key, progression) > max) continue;
      [figures, hasRaised] = [raised, true];
    }
  }
  return figures;
}

/** Spends what is left, within the caps. What has been begun is filled first, and then the `useful` skills. */
export function finishedCharacter(given: Figures, progression: Progression, useful: readonly string[]): GameCharacter {
  const figures = finishedAttributes(given, progression);
  const skills = figures.character.skills.map((skill) => ({ ...skill }));
  const worth = ({ specialty, ranks, key }: HeldSkill) =>
    4 * Number(specialty) + 2 * Number(ranks > 0) + Number(useful.includes(key));
  const ordered = skills.toSorted((a, b) => worth(b) - worth(a));
  for (const skill of ordered.slice(0, figures.game.creation.specialties)) skill.specialty = true;
  const { spent, total } = skillPoints(figures, progression);
  let left = total - spent;
  for (const skill of ordered) {
    const more = Math.max(0, Math.min(left, capOnRanks(figures, progression, skill.specialty) - skill.ranks));
    skill.ranks += more;
    left -= more;
  }
  return { ...figures.character, skills };
}
