import { binomial } from "../core/formula-odds.ts";
import type { DamageDice, DamageFormula } from "../core/formula.ts";
import type { Dice, Likely } from "../core/mechanic.ts";
import { NEGLIGIBLE, refuseAsTooLarge } from "./chances.ts";

const MOST_PAIRS = 2_000_000;

/** The chance of each total, by its place in the list. */
type Totals = number[];

function added(first: Totals, second: Totals): Totals {
  if (first.length * second.length > MOST_PAIRS) refuseAsTooLarge();
  const totals = new Array<number>(first.length + second.length - 1).fill(0);
  first.forEach((one, a) => second.forEach((other, b) => (totals[a + b] = (totals[a + b] ?? 0) + one * other)));
  return totals;
}

function oneDie({ sides, explodes }: DamageDice): Totals {
  const faces = (chance: number) => new Array<number>(sides).fill(chance);
  if (!explodes) return [0, ...faces(1 / sides)];
  const totals: Totals = [];
  // A total is never a multiple of the highest face, since that face is always rolled on.
  for (let chance = 1 / sides; chance > NEGLIGIBLE; chance /= sides) totals.push(0, ...faces(chance).slice(1));
  return totals;
}

/** Goes through the faces from the best, and asks how many of the dice that are left show each. */
function keptDice({ count, sides }: Dice, keep: NonNullable<DamageDice["keep"]>): Totals {
  if ((count * sides) ** 2 * keep.count > MOST_PAIRS) refuseAsTooLarge();
  let byDiceSeen: Totals[] = [[1]];
  for (let facesLeft = sides; facesLeft > 0; facesLeft--) {
    const face = keep.highest ? facesLeft : sides + 1 - facesLeft;
    const next = Array.from({ length: count + 1 }, () => new Array<number>(keep.count * sides + 1).fill(0));
    byDiceSeen.forEach((totals, seen) =>
      binomial(count - seen, 1 / facesLeft).forEach((chance, showing) => {
        const gain = face * Math.min(showing, Math.max(0, keep.count - seen));
        const into = next[seen + showing] ?? [];
        totals.forEach((before, total) => before && (into[total + gain] = (into[total + gain] ?? 0) + before * chance));
      }),
    );
    byDiceSeen = next;
  }
  return byDiceSeen[count] ?? [];
}

function totalsOf(dice: DamageDice): Totals {
  if (dice.keep) return keptDice(dice, dice.keep);
  return new Array<Totals>(dice.count).fill(oneDie(dice)).reduce(added);
}

/** Every total that a damage formula can roll, with its chance. */
export function damageOdds({ dice, flat }: DamageFormula): Likely<number>[] {
  const totals = dice.map(totalsOf).reduce(added, [1]);
  return totals.flatMap((chance, total) => (chance > NEGLIGIBLE ? { value: total + flat, chance } : []));
}
