import { afterEach, beforeAll, expect, test } from "vitest";
import { seeded } from "../../support/chance.ts";
import * as play from "../../support/play.ts";
import { joinTable, openTable, reload, setLag, settle } from "../../support/table.ts";
import { expected, GAMES, isDead, observe } from "./model.ts";
import { does, KNIFE, seatUser } from "./user.ts";

/** `HISTORY_SEEDS=1-50` plays each of those seeds in every ruleset. */
const [first, last = first] = (process.env.HISTORY_SEEDS ?? "1").split("-").map(Number);
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index);
const CASES = SEEDS.flatMap((seed) => Object.keys(GAMES).map((id, index) => ({ id, seed: seed * 10 + index })));

let gm, ann, bob;
beforeAll(async () => {
  gm = await seatUser(await openTable({ empty: true, hidden: true }));
  [ann, bob] = [await seatUser(await joinTable(gm, "player1")), await seatUser(await joinTable(gm, "player2"))];
  await play.setSetting(gm, "reduxDeterioration", true);
});
afterEach(async () => {
  await setLag(gm, 0);
  for (const page of [gm, ann, bob]) await play.closeWindows(page);
  await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
});

/** A character that everyone owns, and the moves that can be made on it. Each move gives the event that it added. */
async function newGame(id, seed) {
  const game = GAMES[id];
  const data = { name: "Hero", type: `${id}Character`, system: game.system, ownership: { default: 3 } };
  const base = await play.createActor(gm, data);
  if (id === "skillTwenty")
    await gm.evaluate(
      async ([uuid, knife]) => void (await Item.create(knife, { parent: fromUuidSync(uuid) })),
      [base, KNIFE],
    );
  const [token] = await play.placeTokens(gm, base, 1, { actorLink: seed % 2 === 0 });
  await settle(gm, ann, bob);
  const random = seeded(seed);
  const upTo = (most) => 1 + Math.floor(random() * most);
  const pick = (all) => all[upTo(all.length) - 1];
  const look = (page) => page.evaluate(observe, [token, game]);
  const start = await look(gm);
  const entered = async (event, entry) => (await entry) && { ...event, entry: await entry };
  const moves = {
    async hit(page) {
      const [amount, track] = [upTo(start.max), id === "disciplines" ? pick(["con", "str"]) : ""];
      const lethal = id === "skillTwenty" && page === gm;
      const card = await (lethal ? does(page, token).strike(amount) : does(page, token).harm(amount, track));
      return { kind: "hit", amount, track, lethal, card };
    },
    async heal(page, now) {
      const amount = upTo(start.max);
      return { kind: "heal", amount, revives: isDead(id, now), card: await does(page, token).harm(-amount) };
    },
    rest(page) {
      const days = upTo(6);
      return entered({ kind: "rest", days }, does(page, token).activity("rest", { days }));
    },
    async nudge(page) {
      const by = pick([-2, -1, 1, 3]);
      await does(page, token).bar(by, true);
      return { kind: "nudge", by };
    },
    async set(page, now) {
      const damage = now.damage === 2 ? 1 : 2;
      const byMacro = id !== "disciplines" && random() < 0.5;
      await (byMacro
        ? does(page, token).update({ "system.hp.damage": damage })
        : does(page, token).bar(now.max - damage, false));
      return { kind: "set", damage };
    },
    award(page) {
      const amount = id === "redux" ? upTo(900) : upTo(3);
      return entered({ kind: "award", amount }, does(page, token).activity(game.award[0], { [game.award[1]]: amount }));
    },
    buy: (page) => entered({ kind: "buy" }, does(page, token).activity(game.buy[0], {})),
    /** Undoes the event or, for a card's that is undone, applies it again. */
    async flip(page, event, now) {
      if (event.entry) await does(page, token).reverse(event.entry);
      else if (!event.undone) await does(page, token).undo(event.card);
      else await does(page, token).redo(event.card, event.lethal ? event.amount : undefined);
      if (event.undone && event.kind === "heal") event.revives = isDead(id, now);
      event.undone = !event.undone;
    },
  };
  return { start, look, moves, pick, random };
}

const mayFlip = (event) => event.card || (event.entry && !event.undone);

test.each(CASES)("$id, seed $seed: any steps and undos in any order leave what a replay says", async ({ id, seed }) => {
  const { start, look, moves, pick, random } = await newGame(id, seed);
  const events = [];
  let now = start;
  for (let turn = 0; turn < 36; turn++) {
    const flipped = random() < 0.4 && pick(events.filter(mayFlip));
    const move = pick(["hit", "hit", "hit", "heal", "heal", "rest", "nudge", "set", "award", "award", "buy"]);
    if (flipped) await moves.flip(gm, flipped, now);
    else events.push(...[await moves[move](gm, now)].filter(Boolean));
    await settle(gm);
    now = await look(gm);
    expect(now, JSON.stringify(events, null, 1)).toEqual(
      expected(id, start, events, id === "disciplines" ? now : start),
    );
  }
  expect(events.filter(({ undone }) => undone).length).toBeGreaterThan(0);
});

test.each(CASES)("$id, seed $seed: so do three users at once, with 300 ms of lag and reloads", async ({ id, seed }) => {
  const { start, look, moves, pick } = await newGame(id, seed);
  await setLag(gm, 300);
  // Steps made at the same moment may come in either order, so every order that has fitted so far is kept.
  let orders = [[]];
  const history = [];
  let now = start;
  for (let round = 0; round < 5; round++) {
    const [hitter, other] = round % 2 ? [ann, bob] : [bob, ann];
    const flipped = pick(
      history.filter((event) => event.card && (event.kind === "hit" || !event.undone) && !event.mayRevive),
    );
    const gmMove = pick(isDead(id, now) ? ["award", "nudge"] : ["heal", "award", "nudge", "hit"]);
    const made = await Promise.all([
      moves.hit(hitter),
      moves[gmMove](gm, { ...now, damage: 0 }),
      flipped && !flipped.lethal ? moves.flip(other, flipped, now) : undefined,
    ]);
    if (round === 2) await reload(pick([gm, ann, bob]));
    await settle(gm, ann, bob);
    const [seen, ...others] = await Promise.all([gm, ann, bob].map(look));
    const added = made.filter(Boolean);
    history.push(...added);
    // Only a GM may take back healing that raised the dead, and the others' moves may have killed just before it.
    const worst = now.damage + made[0].amount + (flipped?.amount ?? 0);
    if (gmMove === "heal") made[1].mayRevive = isDead(id, { ...now, damage: worst });
    // The GM's healing raises the dead if the GM's tab already knew of the death.
    const pairs = [added, added.map((event) => (event.kind === "heal" ? { __proto__: event, revives: true } : event))];
    const possible = orders.flatMap((events) =>
      (gmMove === "heal" ? pairs : [added]).flatMap((pair) =>
        [pair, pair.toReversed()].map((next) => [...events, ...next]),
      ),
    );
    expect(
      possible.map((events) => expected(id, start, events)),
      JSON.stringify(possible[0]),
    ).toContainEqual(seen);
    expect(others).toEqual([seen, seen]);
    orders = possible.filter((events) => JSON.stringify(expected(id, start, events)) === JSON.stringify(seen));
    now = seen;
  }
});
