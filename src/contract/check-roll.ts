import type { Dice, DieMark, Mechanic, Outcome } from "../engine/core/mechanic.ts";

/** A mechanic, less what only the library needs: in Foundry it is Foundry that rolls. */
export type DiceReader<Check = object, Result extends Outcome = Outcome> = Omit<Mechanic<Check, Result>, "roll">;
export type CheckRollOptions<Check> = Roll.Options & { check?: Check };
type DiceTerm = foundry.dice.terms.DiceTerm;

/** Writes `1d20 - 1`, never `1d20 + -1`. With no dice it is just the number. */
export function formulaOf({ count, sides }: Dice, modifier: number, keep = ""): string {
  if (count === 0) return String(modifier);
  const dice = `${count}d${sides}${keep}`;
  return modifier === 0 ? dice : `${dice} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
}

export function resultOfDie({ face, dropped, exploded, success }: DieMark): DiceTerm["results"][number] {
  return {
    result: face,
    active: !dropped,
    ...(dropped && { discarded: true }),
    ...(exploded && { exploded: true }),
    ...(success !== undefined && { success, count: Number(success) }),
  };
}

/**
 * Foundry rolls the dice and the engine says when another is due. The check is kept in `options`, because
 * nothing else of ours survives the trip through JSON to other clients.
 */
export abstract class CheckRoll<Check extends object = object, Result extends Outcome = Outcome> extends Roll {
  declare options: CheckRollOptions<Check>;

  protected abstract get mechanic(): DiceReader<Check, Result>;

  /** The check that a bare formula stands for, for a roll that was made without one. */
  protected abstract impliedCheck(): Check;

  /** The formula without its labels and spaces. */
  protected get bareFormula(): string {
    return this.formula.replace(/\[.*?]|\s/g, "");
  }

  get check(): Check {
    return this.options.check ?? this.impliedCheck();
  }

  /** The natural faces, in the order rolled. */
  get faces(): number[] {
    return this.dice[0]?.results.map(({ result }) => result) ?? [];
  }

  get outcome(): Result {
    return this.mechanic.resolve(this.check, this.faces);
  }

  override async evaluate(options: Roll.Options = {}): Promise<Roll.Evaluated<this>> {
    // Asking for the dice refuses a check that cannot be rolled, before anyone is asked to roll it.
    this.mechanic.startingDice(this.check);
    const evaluated = await super.evaluate(options);
    // As with Foundry's own dice, a maximised roll does not explode.
    if (options.maximize || options.minimize) return evaluated;
    const [term] = this.dice;
    if (term) {
      await this.rollExtraDice(term, options.allowInteractive);
      this.markDice(term);
    }
    this._total = this.finalTotal();
    return evaluated;
  }

  /** What Foundry made of the starting dice, plus the extra dice. */
  protected finalTotal(): number {
    const extraFaces = this.faces.slice(this.dice[0]?.number);
    return extraFaces.reduce((total, face) => total + face, this._total ?? 0);
  }

  protected async rollExtraDice(term: DiceTerm, allowInteractive = true): Promise<void> {
    const dueNow = () => this.mechanic.extraDiceDue(this.check, this.faces);
    for (let due = dueNow(); due > 0; due = dueNow()) {
      const extra = await new Roll(`${due}d${term.faces ?? 0}`).evaluate({ allowInteractive });
      term.results.push(...extra.dice.flatMap((die) => die.results));
    }
  }

  /** Sets the flags that Foundry's tooltip and Dice So Nice read. */
  protected markDice(term: DiceTerm): void {
    term.results = this.mechanic.markDice(this.check, this.faces).map(resultOfDie);
  }
}

export interface CheckRollClass<Check extends object = object, Result extends Outcome = Outcome> {
  readonly name: string;
  fromCheck: (check: Check) => CheckRoll<Check, Result>;
}
