import { expect, test } from "vitest";
import { progressByClock, progressInCombat, roundOfNextTurn } from "../../../src/engine/core/countdown.ts";

const PLACES = [0, 1, 2, 3];
const moments = [1, 2, 3, 4, 5, 6, 7].flatMap((round) => PLACES.map((turn) => ({ round, turn })));

test("N rounds count on N of the holder's turns, wherever the holder stands and whenever they are given", () => {
  for (const rounds of [1, 2, 3]) {
    for (const place of PLACES) {
      for (const [index, given] of moments.slice(0, 8).entries()) {
        const count = { spent: 0, time: 0, ...given, firstRound: roundOfNextTurn(given, place) };
        const live = moments.slice(index).filter((now) => !progressInCombat(rounds, count, now, place).hasRunOut);
        expect(live.filter(({ turn }) => turn === place)).toHaveLength(rounds);
        expect(live).toEqual(moments.slice(index, index + rounds * PLACES.length));
      }
    }
  }
});

test("a holder who has moved up the order gets no further turn", () => {
  const count = { spent: 0, time: 0, round: 1, turn: 2, firstRound: 1 };
  expect(progressInCombat(1, count, { round: 2, turn: 0 }, 0).hasRunOut).toBe(true);
});

test("outside a combat a round is six seconds, and a clock turned back gives nothing back", () => {
  const at = (time) => progressByClock(3, { spent: 1, time: 100 }, time);
  expect([0, 105, 106, 111, 112].map((time) => at(time).ended)).toEqual([1, 1, 2, 2, 3]);
  expect([111, 112].map((time) => at(time).hasRunOut)).toEqual([false, true]);
});
