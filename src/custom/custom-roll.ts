import { CheckRoll, formulaOf, resultOfDie } from "../contract/check-roll.ts";
import { throwsOf } from "../engine/custom/dice-groups.ts";
import { type GameCheck, type GameMechanic, gameMechanic, type GameOutcome } from "../engine/custom/game-mechanic.ts";
import type { Game } from "../engine/custom/schema.ts";
import { Refusal } from "../platform/notify.ts";
import { NO_GAME } from "./game-field.ts";
import { gameOfEdition } from "./game-store.ts";

type DiceTerm = foundry.dice.terms.DiceTerm;

const mechanics = new WeakMap<Game, GameMechanic>();

export function mechanicOf(rules: Game): GameMechanic {
  const mechanic = mechanics.get(rules) ?? gameMechanic(rules);
  mechanics.set(rules, mechanic);
  return mechanic;
}

const mechanicFor = ({ edition }: GameCheck) => mechanicOf(gameOfEdition(edition) ?? NO_GAME);

/** The dice of any game from the workshop, with a term for each group. Its total is the game's score. */
export class CustomRoll extends CheckRoll<GameCheck, GameOutcome> {
  static fromCheck(check: GameCheck): CustomRoll {
    const terms = mechanicFor(check)
      .groups(check)
      .flatMap((group) => (group.count ? formulaOf(group, 0) : []));
    const options: CustomRoll["options"] = { check };
    return new CustomRoll(terms.join(" + ") || "0", {}, options);
  }

  protected get mechanic(): GameMechanic {
    return mechanicFor(this.check);
  }

  protected impliedCheck(): GameCheck {
    throw new Refusal("Game.notACheck");
  }

  /** The term that holds each group's dice. A group with none has no term. */
  #terms(): (DiceTerm | undefined)[] {
    const terms = [...this.dice];
    return this.mechanic.groups(this.check).map(({ count }) => (count ? terms.shift() : undefined));
  }

  /** Each term keeps its own dice in order, so the engine's order can be told from them. */
  override get faces(): number[] {
    const groups = this.mechanic.groups(this.check);
    const waiting = this.#terms().map((term) => term?.results.map(({ result }) => result) ?? []);
    const faces: number[] = [];
    for (;;) {
      const due = throwsOf(groups, faces)
        .slice(faces.length)
        .flatMap(({ group }) => waiting[group]?.shift() ?? []);
      if (!due.length) return faces;
      faces.push(...due);
    }
  }

  protected override async rollExtraDice(_first: DiceTerm, allowInteractive = true): Promise<void> {
    const [groups, terms] = [this.mechanic.groups(this.check), this.#terms()];
    for (let due; (due = throwsOf(groups, this.faces).slice(this.faces.length)).length;) {
      const extra = await new Roll(due.map(({ sides }) => `1d${sides}`).join(" + ")).evaluate({ allowInteractive });
      for (const [place, { group }] of due.entries()) terms[group]?.results.push(...(extra.dice[place]?.results ?? []));
    }
  }

  protected override markDice(): void {
    const { check, faces, mechanic } = this;
    const [throws, marks] = [throwsOf(mechanic.groups(check), faces), mechanic.markDice(check, faces)];
    for (const [group, term] of this.#terms().entries()) {
      if (term) term.results = marks.filter((_mark, place) => throws[place]?.group === group).map(resultOfDie);
    }
  }

  protected override finalTotal(): number {
    return this.outcome.score;
  }
}
