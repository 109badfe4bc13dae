import { DiceTerm } from "./dice-term.ts";
import { activeResults, applyCount, applyKeep, compareResult, sumResults } from "./results.ts";
import type { DieResult, Modifiers } from "./results.ts";

const MOST_REPEATS = 1000;

/** A lone number is the target; a number before a comparison caps how often the modifier fires. */
function readTrigger(modifier: string, bareTarget: number) {
  const [, first, comparison, second] = /^[a-z]+(\d+)?([<>=]+)?(\d+)?/i.exec(modifier) ?? [];
  const target = Number((comparison ? second : first) ?? bareTarget);
  return {
    cap: comparison && first ? Number(first) : Infinity,
    matches: ({ result }: DieResult) => compareResult(result, comparison ?? "=", target),
  };
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
  static override MODIFIERS: Modifiers = {
    r: "reroll",
    rr: "rerollRecursive",
    x: "explode",
    xo: "explodeOnce",
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "drop",
    dh: "drop",
    dl: "drop",
    min: "minimum",
    max: "maximum",
    even: "countEven",
    odd: "countOdd",
    cs: "countSuccess",
    cf: "countFailures",
    df: "deductFailures",
    sf: "subtractFailures",
    ms: "marginSuccess",
  };

  override get total(): number | undefined {
    const margin = Number(this.options.marginSuccess ?? this.options.marginFailure ?? 0);
    if (!this._evaluated || !margin) return super.total;
    return this.options.marginSuccess ? sumResults(this.results) - margin : margin - sumResults(this.results);
  }

  /** Appends a die for each result that triggers, after giving that result the marks. */
  async #rollAgain(modifier: string, bareTarget: number, recursive: boolean, marks: Partial<DieResult>) {
    const { cap, matches } = readTrigger(modifier, bareTarget);
    const originals = this.results.length;
    let fired = 0;
    for (const [index, result] of this.results.entries()) {
      if (fired >= cap || (!recursive && index >= originals)) break;
      if (!result.active || !matches(result)) continue;
      if (++fired > MOST_REPEATS) throw new Error(`Maximum recursion depth for the modifier "${modifier}" exceeded.`);
      Object.assign(result, marks);
      await this.roll();
    }
  }

  reroll(modifier: string, { recursive = false } = {}) {
    return this.#rollAgain(modifier, 1, recursive, { rerolled: true, active: false });
  }

  rerollRecursive(modifier: string) {
    return this.reroll(modifier, { recursive: true });
  }

  explode(modifier: string, { recursive = true } = {}) {
    return this.#rollAgain(modifier, this.faces ?? 0, recursive, { exploded: true });
  }

  explodeOnce(modifier: string) {
    return this.explode(modifier, { recursive: false });
  }

  keep(modifier: string) {
    return applyKeep(this.results, modifier);
  }

  drop(modifier: string) {
    return applyKeep(this.results, modifier);
  }

  #limit(modifier: string, pick: (face: number, limit: number) => number): false | undefined {
    const limit = Number(/\d+/.exec(modifier)?.[0]);
    if (Number.isNaN(limit)) return false;
    for (const result of this.results) {
      if (pick(result.result, limit) !== result.result) Object.assign(result, { count: limit, rerolled: true });
    }
  }

  minimum(modifier: string) {
    return this.#limit(modifier, Math.max);
  }

  maximum(modifier: string) {
    return this.#limit(modifier, Math.min);
  }

  #countParity(remainder: number) {
    for (const result of this.results) {
      result.success = result.result % 2 === remainder;
      result.count = Number(result.success);
    }
  }

  countEven() {
    this.#countParity(0);
  }

  countOdd() {
    this.#countParity(1);
  }

  countSuccess(modifier: string) {
    return applyCount(this.results, modifier, this.faces ?? 0);
  }

  countFailures(modifier: string) {
    return applyCount(this.results, modifier, 1);
  }

  /** With no comparison of its own, a failure is whatever an earlier count did not call a success. */
  #deduct(modifier: string, amount: (result: DieResult) => number) {
    const failed = /\d/.test(modifier)
      ? readTrigger(modifier, 1).matches
      : (result: DieResult) => result.failure === true || result.success === false;
    for (const result of activeResults(this.results).filter(failed)) {
      delete result.success;
      Object.assign(result, { failure: true, count: -amount(result) });
    }
  }

  deductFailures(modifier: string) {
    this.#deduct(modifier, () => 1);
  }

  subtractFailures(modifier: string) {
    this.#deduct(modifier, ({ result }) => result);
  }

  marginSuccess(modifier: string): false | undefined {
    const target = /\d+/.exec(modifier)?.[0];
    if (!target) return false;
    this.options[modifier.includes("<") ? "marginFailure" : "marginSuccess"] = Number(target);
  }
}
