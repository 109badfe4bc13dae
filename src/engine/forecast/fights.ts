import type { Likely, Random } from "../core/mechanic.ts";
import { sum } from "../core/numbers.ts";
import { compareStandings, type Standing } from "../core/turn-order.ts";
import type { Arena, Fate, KnownStage, Stage } from "./arena.ts";
import { drawing } from "./chances.ts";

/** A fight that lasts this long is a stalemate. */
export const MOST_ROUNDS = 100;

export interface Entrant<Rules> {
  side: 0 | 1;
  start: Rules;
  initiative: Likely<number>[];
  rollOff: Likely<number>[];
  /** In a running combat: its place in the order, and whether its turn in this round is over. */
  place?: Standing & { hasActed: boolean };
}

interface Fighter<Rules> extends Standing {
  entrant: Entrant<Rules>;
  start: KnownStage<Rules>;
  stage: KnownStage<Rules>;
  foe: Fighter<Rules> | undefined;
  rollInitiative: (random: Random) => number;
  rollTie: (random: Random) => number;
  falls: number;
  deaths: number;
}

/** Every share is of 1. */
export interface FightFigures {
  fights: number;
  wins: [number, number];
  draws: number;
  /** The mean length, and the share of fights that end in each round, from the first. */
  rounds: number;
  lengths: number[];
  /** For each entrant. The dead have fallen too. */
  risks: { falls: number; dies: number }[];
  attacks: number;
}

const isStanding = ({ stage }: { stage: { fate: Fate } }) => stage.fate === "standing";

/** Plays one fight again and again. Each fighter picks at random a foe whom it can hurt, and keeps on until they fall. */
export class Fights<Blow, Rules extends Stage<Blow>> {
  readonly #arena: Arena<Blow, Rules>;
  readonly #random: Random;
  readonly #fighters: Fighter<Rules>[];
  readonly #wins: [number, number] = [0, 0];
  readonly #lengths: number[] = [];
  #played = 0;
  #attacks = 0;

  constructor(arena: Arena<Blow, Rules>, entrants: readonly Entrant<Rules>[], random: Random) {
    this.#arena = arena;
    this.#random = random;
    this.#fighters = entrants.map((entrant, index) => ({
      id: String(index),
      surprise: entrant.place?.surprise ?? false,
      initiative: entrant.place?.initiative ?? null,
      rollOff: entrant.place?.rollOff ?? 0,
      lot: entrant.place?.lot ?? 0,
      entrant,
      start: arena.know(entrant.start),
      stage: arena.know(entrant.start),
      foe: undefined,
      rollInitiative: drawing(entrant.initiative, 0),
      rollTie: drawing(entrant.rollOff, 0),
      falls: 0,
      deaths: 0,
    }));
  }

  #ready(fighter: Fighter<Rules>): void {
    fighter.stage = fighter.start;
    fighter.foe = undefined;
    if (typeof fighter.entrant.place?.initiative === "number") return;
    fighter.initiative = fighter.rollInitiative(this.#random);
    fighter.rollOff = fighter.rollTie(this.#random);
    fighter.lot = this.#random();
  }

  #foeOf(fighter: Fighter<Rules>, foes: readonly Fighter<Rules>[]): Fighter<Rules> | undefined {
    const isOpen = (foe: Fighter<Rules>) => isStanding(foe) && this.#arena.canHurt(fighter.stage, foe.stage);
    if (fighter.foe && isOpen(fighter.foe)) return fighter.foe;
    const open = foes.filter(isOpen);
    return (fighter.foe = open[Math.floor(this.#random() * open.length)]);
  }

  /** Gives the round in which it ended. `sides` is left with those who still stand. */
  #fightOut(sides: [Fighter<Rules>[], Fighter<Rules>[]]): number {
    const order = this.#fighters.toSorted(compareStandings);
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const attacksBefore = this.#attacks;
      for (const fighter of order) {
        if (!isStanding(fighter) || (round === 1 && fighter.entrant.place?.hasActed)) continue;
        const foes = sides[fighter.entrant.side ? 0 : 1];
        const foe = this.#foeOf(fighter, foes);
        if (foe) {
          this.#attacks++;
          foe.stage = this.#arena.strike(fighter.stage, foe.stage, this.#random);
          if (!isStanding(foe)) foes.splice(foes.indexOf(foe), 1);
        }
        if (!foes.length) return round;
      }
      // Nobody can hurt anybody, and nothing will change that.
      if (round > 1 && this.#attacks === attacksBefore) break;
    }
    return MOST_ROUNDS;
  }

  playOne(): void {
    for (const fighter of this.#fighters) this.#ready(fighter);
    const on = (side: number) => this.#fighters.filter((each) => each.entrant.side === side && isStanding(each));
    const [first, second] = [on(0), on(1)];
    const rounds = this.#fightOut([first, second]);
    this.#played++;
    this.#lengths[rounds - 1] = (this.#lengths[rounds - 1] ?? 0) + 1;
    if (!first.length !== !second.length) this.#wins[first.length ? 0 : 1]++;
    for (const fighter of this.#fighters) {
      if (!isStanding(fighter)) fighter.falls++;
      if (fighter.stage.fate === "dead") fighter.deaths++;
    }
  }

  get figures(): FightFigures {
    const share = (count = 0) => count / this.#played;
    const lengths = Array.from(this.#lengths, (count) => share(count));
    return {
      fights: this.#played,
      wins: [share(this.#wins[0]), share(this.#wins[1])],
      draws: share(this.#played - sum(this.#wins)),
      rounds: sum(lengths.map((each, index) => each * (index + 1))),
      lengths,
      risks: this.#fighters.map(({ falls, deaths }) => ({ falls: share(falls), dies: share(deaths) })),
      attacks: this.#attacks,
    };
  }
}
