import type { Likely, Random } from "../core/mechanic.ts";
import { drawing } from "./chances.ts";

export type Fate = "standing" | "down" | "dead";

/** A fighter with certain wounds, as the rules see them. The same wounds must give the same object. */
export interface Stage<Blow> {
  fate: Fate;
  /** The same object for all stages that attack alike, and for all that defend alike. */
  offence: object;
  guard: object;
  after(blow: Blow): this;
}

/** A stage, with all that has been asked about it so far. */
export interface KnownStage<Rules> {
  rules: Rules;
  fate: Fate;
  /** By the defender's `guard`. Null where it cannot hurt them. */
  attacks: (((random: Random) => number) | null)[];
  guard: number;
  /** By the number of the blow. */
  next: KnownStage<Rules>[];
}

const MISS = -1;

/** Gives each thing the next free number, once. */
function numberIn<Thing>(things: Thing[], thing: Thing): number {
  const place = things.indexOf(thing);
  return place < 0 ? things.push(thing) - 1 : place;
}

/**
 * Asks the rules about each attack and each wound once, and keeps the answers. An attack is then one random number
 * and two look-ups, although this knows no rule.
 */
export class Arena<Blow, Rules extends Stage<Blow>> {
  readonly #blowsOf: (attacker: Rules, defender: Rules) => Likely<Blow>[];
  readonly #stages = new Map<Rules, KnownStage<Rules>>();
  readonly #attacks = new Map<object, KnownStage<Rules>["attacks"]>();
  readonly #guards: object[] = [];
  readonly #blows: Blow[] = [];

  /** `blowsOf` gives what one attack may deal. Whatever chance is left over is a miss. */
  constructor(blowsOf: (attacker: Rules, defender: Rules) => Likely<Blow>[]) {
    this.#blowsOf = blowsOf;
  }

  know(rules: Rules): KnownStage<Rules> {
    const known = this.#stages.get(rules);
    if (known) return known;
    const attacks = this.#attacks.get(rules.offence) ?? [];
    const stage = { rules, fate: rules.fate, attacks, guard: numberIn(this.#guards, rules.guard), next: [] };
    this.#attacks.set(rules.offence, attacks);
    this.#stages.set(rules, stage);
    return stage;
  }

  #attackOn(attacker: KnownStage<Rules>, defender: KnownStage<Rules>) {
    const known = attacker.attacks[defender.guard];
    if (known !== undefined) return known;
    const blows = this.#blowsOf(attacker.rules, defender.rules);
    const numbered = blows.map(({ value, chance }) => ({ value: numberIn(this.#blows, value), chance }));
    return (attacker.attacks[defender.guard] = numbered.length ? drawing(numbered, MISS) : null);
  }

  canHurt(attacker: KnownStage<Rules>, defender: KnownStage<Rules>): boolean {
    return this.#attackOn(attacker, defender) !== null;
  }

  /** The defender after one attack. */
  strike(attacker: KnownStage<Rules>, defender: KnownStage<Rules>, random: Random): KnownStage<Rules> {
    const number = this.#attackOn(attacker, defender)?.(random) ?? MISS;
    const blow = number === MISS ? undefined : this.#blows[number];
    return blow === undefined ? defender : (defender.next[number] ??= this.know(defender.rules.after(blow)));
  }
}
