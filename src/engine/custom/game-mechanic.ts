import type { Mechanic, Outcome } from "../core/mechanic.ts";
import { recordOf, sum } from "../core/numbers.ts";
import { readDice, throwsOf, type SettledGroup } from "./dice-groups.ts";
import { expressionOf, wholeOf, type Formula } from "./expression.ts";
import { characterNames } from "./figures.ts";
import { CustomMechanic, formulasOfCheck, type CustomOutcome, type Inputs } from "./mechanic.ts";
import { TONES, type CheckSpec, type Game } from "./schema.ts";

/** A check in a game of the workshop's. */
export interface GameCheck {
  /** Which version of which game it was made under. */
  edition: string;
  skill: number;
  modifier: number;
  target?: number | null;
  /** Whatever else of the character's the check uses. */
  values: Inputs;
  automaticFailure?: boolean;
}

export interface GameOutcome extends Outcome {
  score: number;
  values: Record<string, number>;
  flags: string[];
}

export const CHECK_INPUTS = ["skill", "modifier", "target"];
/** Shorter than any name that a GM can give. */
const SCORE = "_score";

/** A game's check, with its score as a last result, and as inputs whatever it names. */
export function checkOfGame({ check }: Game, characterNames: readonly string[]): CheckSpec {
  return {
    ...check,
    inputs: [...CHECK_INPUTS, ...characterNames],
    results: { ...check.results, [SCORE]: check.score },
  };
}

/** The names in a game's check, in lower case. */
export function namesUsedBy(game: Game, only = /^/): Set<string> {
  const formulas = formulasOfCheck(checkOfGame(game, [])).filter(({ path }) => only.test(path));
  return new Set(formulas.flatMap(({ formula }) => expressionOf(formula).names.map((name) => name.toLowerCase())));
}

/** True where the score has the target number in it already, as a margin does. */
export function scoreHoldsTarget({ check }: Game): boolean {
  const holding = new Set(["target"]);
  const holds = (formula: Formula) => expressionOf(formula).names.some((name) => holding.has(name.toLowerCase()));
  for (const [name, formula] of Object.entries(check.results ?? {}))
    if (holds(formula)) holding.add(name.toLowerCase());
  return holds(check.score);
}

/** The character's values that the check reads. */
export function valuesUsedBy(game: Game): string[] {
  const used = namesUsedBy(game);
  return characterNames(game).filter((name) => used.has(name.toLowerCase()));
}

export function toneOf({ tone, succeeds }: Game["check"]["grades"][number]): (typeof TONES)[number] {
  return tone ?? (succeeds ? "good" : "bad");
}

export type GameMechanic = Omit<Mechanic<GameCheck, GameOutcome>, "roll"> & {
  groups(check: GameCheck): SettledGroup[];
  flagOdds(check: GameCheck): Record<string, number>;
};

/** A game's check in the shape that every ruleset has. */
export function gameMechanic(game: Game): GameMechanic {
  const own = new CustomMechanic(checkOfGame(game, valuesUsedBy(game)));
  const ranked = game.check.grades.toReversed().sort((a, b) => TONES.indexOf(toneOf(a)) - TONES.indexOf(toneOf(b)));
  const grades = [...new Set(ranked.map(({ id }) => id))];
  const isSuccess = (grade: string) => ranked.some(({ id, succeeds }) => id === grade && succeeds);
  const failure = grades.findLast((id) => !isSuccess(id)) ?? "";
  const needsTarget = namesUsedBy(game).has("target") && game.check.usualTarget === null;

  const inputsOf = ({ values, skill, modifier, target }: GameCheck) => ({
    ...values,
    skill,
    modifier,
    target: target ?? game.check.usualTarget ?? 0,
  });
  const groups = (check: GameCheck) => own.groups(inputsOf(check));
  function outcomeOf(
    check: GameCheck,
    { grade, values: { [SCORE]: score = 0, ...values }, flags }: CustomOutcome,
  ): GameOutcome {
    const outcome = { score: wholeOf(score), values, flags };
    if (check.automaticFailure) return { ...outcome, grade: failure };
    return needsTarget && typeof check.target !== "number" ? { ...outcome, flags: [] } : { ...outcome, grade };
  }

  return {
    grades,
    isSuccess,
    groups,
    startingDice: (check) => ({
      count: sum(groups(check).map(({ count }) => count)),
      sides: groups(check)[0]?.sides ?? 6,
    }),
    extraDiceDue: (check, faces) => Math.max(0, throwsOf(groups(check), faces).length - faces.length),
    markDice(check, faces) {
      const { throws, dropped } = readDice(groups(check), faces);
      return throws.map(({ die, sides, exploded }, place) => ({
        face: faces[place] ?? 0,
        sides,
        ...(exploded && { exploded }),
        ...(dropped.has(die) && { dropped: true }),
      }));
    },
    resolve: (check, faces) => outcomeOf(check, own.resolve(inputsOf(check), faces)),
    odds: (check) =>
      check.automaticFailure ? { grades: recordOf(grades, (id) => Number(id === failure)) } : own.odds(inputsOf(check)),
    flagOdds: (check) => (game.check.flags?.length ? own.odds(inputsOf(check)).flags : {}),
    results: (check) =>
      own.results(inputsOf(check)).map(({ value, chance }) => ({ value: outcomeOf(check, value), chance })),
  };
}
