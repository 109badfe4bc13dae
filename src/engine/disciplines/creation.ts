import { budgetStep } from "../core/creation.ts";
import type { Budget, CreationStep, Toughness } from "../core/creation.ts";
import { recordOf, sum } from "../core/numbers.ts";
import type { Warning } from "../core/problems.ts";
import { newCharacter } from "./character.ts";
import type { Build } from "./character.ts";
import { ABILITIES, ASPECTS, DISCIPLINE_KEYS, disciplineKey, disciplineOf } from "./grid.ts";
import type { Ability, DisciplineKey } from "./grid.ts";
import { headroom, rankCap, sparePoints, TIERS } from "./ranks.ts";
import type { Tier } from "./ranks.ts";
import { rankOf } from "./skills.ts";

const ABILITY_TOTAL = 2;
const STARTING_DISCIPLINES = 4;
const NPC_LEVELS: Record<Toughness, number> = { weak: 2, average: 4, strong: 8 };

/** These need particular gear, so they are picked for nobody while there is another choice. */
const GEARED: readonly DisciplineKey[] = ["strDefense", "conDefense"];
const STAPLES: readonly DisciplineKey[] = ["conState", "dexDefense"];
const TIE_ORDER: readonly Ability[] = ["str", "con", "dex", "int", "wis", "cha"];

export function abilityBudget({ abilities }: Build): Budget {
  return { spent: sum(ABILITIES.map((ability) => abilities[ability].value)), total: ABILITY_TOTAL };
}

/** Dodge takes a feat that could have bought a discipline. */
export function disciplineBudget({ disciplines, feats, dodge }: Build): Budget {
  const spent = new Set(disciplines).size + Number(dodge);
  return { spent, total: Math.min(STARTING_DISCIPLINES + feats, DISCIPLINE_KEYS.length + Number(dodge)) };
}

/** At very high levels there are more points than the caps leave room for. */
export function spareBudget({ abilities, level }: Build, tier: Tier): Budget {
  const spent = sum(ABILITIES.map((ability) => abilities[ability][tier]));
  return { spent, total: Math.min(sparePoints(tier, level), headroom(tier) * ABILITIES.length) };
}

function capWarnings(build: Build, tier: Tier): Warning[] {
  const cap = rankCap(tier, build.level);
  const over = ABILITIES.filter((ability) => rankOf(build, ability, tier) > cap);
  return over.length ? [{ code: `${tier}OverCap`, details: { cap, count: over.length } }] : [];
}

export function creationSteps(build: Build): CreationStep[] {
  const featWarnings = build.dodge && build.feats < 1 ? [{ code: "dodgeWithoutFeat" }] : [];
  return [
    budgetStep("abilityBonuses", abilityBudget(build)),
    budgetStep("disciplines", disciplineBudget(build), featWarnings),
    ...TIERS.map((tier) => budgetStep(`${tier}Points`, spareBudget(build, tier), capWarnings(build, tier))),
  ];
}

function left({ spent, total }: Budget): number {
  return Math.max(0, total - spent);
}

/** The abilities that the choices so far lean on, most first. */
function favourites({ abilities, disciplines }: Build): Ability[] {
  const weight = (ability: Ability) =>
    abilities[ability].value + disciplines.filter((key) => disciplineOf(key).ability === ability).length;
  return TIE_ORDER.toSorted((a, b) => weight(b) - weight(a));
}

function finishDisciplines(build: Build): DisciplineKey[] {
  const byFavour = favourites(build).flatMap((ability) => ASPECTS.map((aspect) => disciplineKey(ability, aspect)));
  const wishes = new Set([
    ...byFavour.slice(0, 1),
    ...STAPLES,
    ...byFavour.filter((key) => !GEARED.includes(key)),
    ...GEARED,
  ]);
  const picks = [...wishes].filter((key) => !build.disciplines.includes(key));
  return [...build.disciplines, ...picks.slice(0, left(disciplineBudget(build)))];
}

/** Spends whatever is left, within the caps. It never takes back a choice. */
export function finishCreation<B extends Build>(build: B): B {
  const abilities = recordOf(ABILITIES, (ability) => ({ ...build.abilities[ability] }));
  const finished = { ...build, abilities, disciplines: finishDisciplines(build) };
  const order = favourites(finished);

  const points = left(abilityBudget(finished));
  const [first = "str", second = "con"] = order;
  abilities[first].value += Math.ceil(points / 2);
  abilities[second].value += Math.floor(points / 2);

  for (const tier of TIERS) {
    for (const ability of order) {
      const room = Math.max(0, headroom(tier) - abilities[ability][tier]);
      abilities[ability][tier] += Math.min(room, left(spareBudget(finished, tier)));
    }
  }
  return finished;
}

/** A legal NPC who holds the given disciplines, with feats for any past the fourth. */
export function quickNpc(toughness: Toughness, chosen: readonly DisciplineKey[] = []): Build {
  const disciplines = [...new Set(chosen)];
  const feats = Math.max(0, disciplines.length - STARTING_DISCIPLINES);
  const { abilities } = newCharacter();
  return finishCreation({ level: NPC_LEVELS[toughness], abilities, disciplines, feats, dodge: false });
}
