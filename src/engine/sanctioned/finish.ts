import { sum } from "../core/numbers.ts";
import { attributeBudget, pointBudget } from "./creation.ts";
import type { Character } from "./creation.ts";
import { DEFAULT_RANK_TABLE, nextBonusRank, rankBonusOf } from "./rank-table.ts";
import type { RankTable } from "./rank-table.ts";
import { ATTRIBUTE_RANGE, ATTRIBUTES, capOf, inProfession, POINT_POOLS, pointPoolOf } from "./skills.ts";
import { pointsSpentOn, ranksAfterPurchase } from "./skills.ts";
import type { Attribute, Attributes, PointPool, Profession, Skill } from "./skills.ts";
import { familyRanksOf, rankOf } from "./totals.ts";
import type { FamilyRanks } from "./totals.ts";

/** How much more a die is worth in the character's own line of work. */
const PROFESSION_WEIGHT = 4;
const KEY_ATTRIBUTE_WEIGHT = 3;

interface Purchase {
  skill: Skill;
  ranks: number;
  price: number;
  /** Weighted dice gained for each point. */
  worth: number;
}

function finishAttributes(character: Character): Attributes {
  const attributes = { ...character.attributes };
  const weight = (key: Attribute) => (key === character.profession?.attribute ? KEY_ATTRIBUTE_WEIGHT : 1);
  const need = (key: Attribute) => (attributes[key] + 1) / weight(key);
  const { spent, total } = attributeBudget(character);
  for (let left = total - spent; left > 0; left--) {
    const [neediest] = ATTRIBUTES.filter((key) => attributes[key] < ATTRIBUTE_RANGE.max).sort(
      (a, b) => need(a) - need(b),
    );
    if (!neediest) break;
    attributes[neediest]++;
  }
  return attributes;
}

/** What raising a skill to `ranks` costs and brings, or nothing if it would break a cap. */
function purchaseOf(character: Character, skill: Skill, ranks: number, families: FamilyRanks, table: RankTable) {
  const { careerLevel, profession, skills } = character;
  const isMember = (other: Skill) => skill.kind === "family" && other.kind === "skill" && other.family === skill.key;
  const raised = [skill, ...skills.filter(isMember)];
  const gained = ranks - skill.ranks;
  if (raised.some((entry) => rankOf(entry, families) + gained > capOf(entry, careerLevel, profession))) return [];

  const dice = raised
    .filter(({ kind }) => kind === "skill" || kind === "secondary")
    .map((entry) => {
      const rank = rankOf(entry, families);
      const weight = inProfession(entry, profession) ? PROFESSION_WEIGHT : 1;
      return weight * (rankBonusOf(rank + gained, table) - rankBonusOf(rank, table));
    });
  const price = pointsSpentOn({ ...skill, ranks }, profession) - pointsSpentOn(skill, profession);
  return [{ skill, ranks, price, worth: sum(dice) / price }];
}

/** Looks at the next rank and the next bonus of each skill. Points that buy no die go where they buy most ranks. */
function bestPurchase(character: Character, pool: PointPool, table: RankTable): Purchase | undefined {
  const { spent, total } = pointBudget(character, pool);
  const families = familyRanksOf(character.skills);
  return character.skills
    .filter((skill) => pointPoolOf(skill) === pool)
    .flatMap((skill) => {
      const rank = rankOf(skill, families);
      const nextBonus = skill.kind === "forte" ? undefined : nextBonusRank(rank, table);
      const goals = [ranksAfterPurchase(skill, 1), ...(nextBonus ? [skill.ranks + nextBonus - rank] : [])];
      return goals.flatMap((ranks) => purchaseOf(character, skill, ranks, families, table));
    })
    .filter(({ price }) => price > 0 && price <= total - spent)
    .sort((a, b) => b.worth - a.worth || a.price - b.price)[0];
}

/** The profession that suits the attributes chosen so far. */
export function suggestProfession<P extends Profession>(attributes: Attributes, choices: readonly P[]): P | undefined {
  return choices.toSorted((a, b) => attributes[b.attribute] - attributes[a.attribute])[0];
}

/** Spends what is left, within every budget and cap, and takes away nothing that was chosen. */
export function finishCreation(character: Character, table: RankTable = DEFAULT_RANK_TABLE): Character {
  const finished = {
    ...character,
    attributes: finishAttributes(character),
    skills: character.skills.map((skill) => ({ ...skill })),
  };
  for (const pool of POINT_POOLS) {
    for (let best = bestPurchase(finished, pool, table); best; best = bestPurchase(finished, pool, table)) {
      best.skill.ranks = best.ranks;
    }
  }
  return finished;
}
