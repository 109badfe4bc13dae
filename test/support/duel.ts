/**
 * A duel worked out from the chances of each side's hit points, turn by turn, with no random numbers.
 * Each duellist has `points`, and `blows` as `[damage, chance]`. `leads` is the chance that the first acts first.
 */
export function exactDuel(first, second, leads) {
  // The chance that the victim still stands after each number of attacks.
  const survival = (victim, { blows }) => {
    let left = new Map([[victim.points, 1]]);
    const miss = [0, 1 - blows.reduce((total, [, chance]) => total + chance, 0)];
    return Array.from({ length: 101 }, () => {
      const stands = [...left.values()].reduce((a, b) => a + b, 0);
      const next = new Map();
      for (const [points, before] of left)
        for (const [damage, chance] of [...blows, miss])
          if (points > damage) next.set(points - damage, (next.get(points - damage) ?? 0) + before * chance);
      left = next;
      return stands;
    });
  };
  const [a, b] = [survival(first, second), survival(second, first)];
  let [wins, rounds] = [0, 0];
  for (let round = 1; round <= 100; round++) {
    wins += (b[round - 1] - b[round]) * (leads * a[round - 1] + (1 - leads) * a[round]);
    rounds += a[round - 1] * b[round - 1];
  }
  return { wins, rounds };
}
