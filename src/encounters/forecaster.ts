import type { ActorModel } from "../characters/actor.ts";
import { requireRuleset } from "../characters/people.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import { conditionParts } from "../conditions/campaign-conditions.ts";
import { withTargetNumber } from "../contract/check-rules.ts";
import type { CheckOptions } from "../contract/check.ts";
import type { Harm } from "../contract/harm.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Likely } from "../engine/core/mechanic.ts";
import { sum } from "../engine/core/numbers.ts";
import type { Range } from "../engine/core/problems.ts";
import { Arena, type Fate } from "../engine/forecast/arena.ts";
import { seededRandom, tallied } from "../engine/forecast/chances.ts";
import { Fights, type Entrant, type FightFigures } from "../engine/forecast/fights.ts";
import { resultsOf } from "../engine/forecast/results.ts";
import { highestPassing } from "../engine/forecast/verdict.ts";
import { defenceMeeting } from "../harm/class-armour.ts";
import { againstKind } from "../map/position.ts";
import { Refusal } from "../platform/notify.ts";
import { pause } from "../platform/pause.ts";
import { combatantsOf, standingOf, yetToAct } from "../table/standing.ts";
import { exchangeOf, mostHarmful, NO_EXCHANGE, type Exchange } from "./offence.ts";
import { firstStage, Likenesses, type ActorStage, type Offence } from "./stages.ts";

export const FIGHT_COUNTS: Range = { min: 1, max: 1_000_000 };
export const USUAL_FIGHTS = 10_000;
export const MOST_ON_A_SIDE = 200;

/** How long the fights may run before the page gets its turn. */
const SLICE_MS = 25;
/** Enough to tell a fair fight from a hard one. */
const FIGHTS_FOR_A_COUNT = 2000;

/** One actor, or several copies of it. */
export interface Group {
  model: ActorModel;
  name: string;
  count: number;
}

export type Sides = readonly [readonly Group[], readonly Group[]];

export interface FightOptions {
  fights: number;
  seed: number;
  /** Stops the work once nobody wants the answer. */
  signal?: AbortSignal;
}

function initiativeOdds(actor: ActorModel, options: CheckOptions): Likely<number>[] {
  const { rules } = actor.ruleset;
  const { check, target } = actor.planCheck("initiative", options);
  const results = resultsOf(rules.mechanic, withTargetNumber(rules, check, target));
  return tallied(results.map(({ value, chance }) => ({ value: rules.score(value) ?? 0, chance })));
}

/** Its place in the running combat, if it is in it once. */
function placeInCombat({ model, count }: Group): Entrant<ActorStage>["place"] {
  const { combat } = game;
  const [combatant, another] = combat && count === 1 && !model.parent.pack ? combatantsOf(model.parent, combat) : [];
  if (!combat || !combatant || another) return undefined;
  return { ...standingOf(combatant), hasActed: combat.started && !yetToAct(combat).includes(combatant) };
}

/** Works out fights between actors as they stand when it first meets them. It keeps what it learns of each. */
export class Forecaster {
  readonly #ruleset: Ruleset;
  readonly #entrants = new Map<ActorModel, Omit<Entrant<ActorStage>, "side">>();
  readonly #exchanges = new Likenesses<Exchange>();
  readonly #blows = new Likenesses<Harm>();
  readonly #arena = new Arena<Harm, ActorStage>((one, other) => this.#bestOn(one, other)?.blows ?? []);

  constructor(ruleset: Ruleset) {
    this.#ruleset = ruleset;
  }

  #entrant(actor: ActorModel) {
    const entrant = this.#entrants.get(actor) ?? {
      start: firstStage(actor),
      initiative: initiativeOdds(actor, {}),
      rollOff: initiativeOdds(actor, { rollOff: true }),
    };
    this.#entrants.set(actor, entrant);
    return entrant;
  }

  #exchange({ check, attack, extra }: Offence[number], defender: ActorModel): Exchange {
    const met = attack && {
      defence: defenceMeeting(defender, attack, ""),
      parts: conditionParts(defender.parent, this.#ruleset.id, againstKind(attack)),
    };
    return this.#exchanges.of(JSON.stringify([check, attack, extra, met]), () => {
      const exchange = met ? exchangeOf(this.#ruleset, { check, attack, extra }, met) : NO_EXCHANGE;
      const alike = (harm: Harm) => this.#blows.of(JSON.stringify(harm), () => harm);
      return { ...exchange, blows: exchange.blows.map(({ value, chance }) => ({ value: alike(value), chance })) };
    });
  }

  #bestOn({ offence }: ActorStage, { model }: ActorStage) {
    return mostHarmful(offence.map((each) => ({ ...this.#exchange(each, model), label: each.label })));
  }

  /** The exact odds of the attacker's best attack. Undefined if it has none. */
  matchUp(attacker: ActorModel, defender: ActorModel): (Exchange & { label: string }) | undefined {
    return this.#bestOn(this.#entrant(attacker).start, this.#entrant(defender).start);
  }

  fateOf(actor: ActorModel): Fate {
    return this.#entrant(actor).start.fate;
  }

  async play(sides: Sides, { fights, seed, signal }: FightOptions): Promise<FightFigures> {
    const entrants = ([0, 1] as const).flatMap((side) =>
      sides[side].flatMap((group) => {
        const entrant = { ...this.#entrant(group.model), side, place: placeInCombat(group) };
        return Array.from({ length: group.count }, () => entrant);
      }),
    );
    const run = new Fights(this.#arena, entrants, seededRandom(seed));
    for (let played = 0; played < fights;) {
      await pause();
      signal?.throwIfAborted();
      const until = performance.now() + SLICE_MS;
      do run.playOne();
      while (++played < fights && performance.now() < until);
    }
    return run.figures;
  }

  /** The most of this foe, alone, that the heroes beat at least this often. */
  mostBeaten(heroes: readonly Group[], foe: Group, wins: number, signal?: AbortSignal): Promise<number> {
    return highestPassing(MOST_ON_A_SIDE, async (count) => {
      const figures = await this.play([heroes, [{ ...foe, count }]], { fights: FIGHTS_FOR_A_COUNT, seed: 1, signal });
      return figures.wins[0] >= wins;
    });
  }
}

/** Refuses sides that cannot fight each other. */
export async function forecasterFor(sides: Sides): Promise<Forecaster> {
  const [[first], [second]] = sides;
  if (!first || !second) throw new Refusal("Forecast.emptySide");
  if (sides.some((side) => sum(side.map(({ count }) => count)) > MOST_ON_A_SIDE))
    throw new Refusal("Forecast.tooMany", { most: MOST_ON_A_SIDE });
  const { ruleset } = first.model;
  for (const group of sides.flat()) requireRuleset(group, ruleset);
  await loadSkillList(ruleset);
  return new Forecaster(ruleset);
}
