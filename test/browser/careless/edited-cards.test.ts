// A card's author, and an actor's owner, can store anything in them from a macro.
import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { countWrites, expectFailure, joinTable, openTable, reload, settle } from "../../support/table.ts";
import { cast } from "../look/tour.ts";

const DAMAGED = "its stored data is damaged";
let gm, ann, hero, foe;

beforeAll(async () => {
  gm = await openTable({ empty: true });
  ann = await joinTable(gm, "player1");
  [hero, foe] = [await cast(gm, "skillTwenty", "Character"), await cast(gm, "skillTwenty", "Npc")];
  await play.giveTo(gm, ann, hero.actor);
});

async function hit(target = foe.token) {
  await play.loadDice(ann, [20, 19]);
  return play.attack(ann, hero.actor, "", { modifier: 20, targets: [target] });
}

const edit = (id, system) => play.change(ann, `ChatMessage.${id}`, { system });
const relay = (message, row, action) =>
  ann.evaluate((order) => game.users.activeGM.query("skillwright.applyDamage", order), { message, row, action });

test("the relay applies nothing from a card whose damage is not a whole number", async () => {
  const card = await hit();
  for (const rolled of ["lots", 1.5]) {
    await edit(card, { attack: { rolled } });
    const ask = async () => expect(await relay(card, foe.token, "full")).toEqual({ refusal: "nothingToApply" });
    expect(await countWrites(gm, ask)).toBe(0);
    await play.says(play.message(gm, card), DAMAGED);
  }
  await expectFailure(/amount must be a whole number/);
});

test("the relay's undo writes nothing but the system's own data, whatever the record says", async () => {
  const card = await hit(hero.token);
  const before = await play.read(gm, hero.actor, "system.hp.value");
  await relay(card, hero.token, "full");
  await settle(gm, ann);
  const [id, step] = Object.entries(await play.read(ann, hero.actor, "system.history")).at(-1);
  const changes = [...step.changes, { kind: "add", path: "ownership.default", amount: -3 }];
  const starts = [...step.starts, { path: "ownership.default", value: 3 }];
  await play.change(ann, hero.actor, { [`system.history.${id}`]: { changes, starts } });
  await relay(card, hero.token, "undo");
  await play.holds(gm, hero.actor, "system.hp.value", before);
  expect(await play.read(gm, hero.actor, "ownership.default")).toBe(0);
});

test("damaged cards say so, and the rest of the log is drawn and stays live, after a reload too", async () => {
  const request = await gm.evaluate(
    async (actor) => (await game.system.api.requestRoll({ key: "spot", actors: [actor], dialog: false })).id,
    hero.actor,
  );
  const damages = [
    { ruleset: "chess" },
    { faces: [] },
    { check: { modifier: "x" } },
    { targets: [{}] },
    { parts: [{ key: { toString: 1 } }] },
    { corrections: { targets: 7 } },
  ];
  const cards = [];
  for (const damage of damages) {
    cards.push(await hit());
    await edit(cards.at(-1), { ...damage, answers: request });
  }
  const others = await ann.evaluate(async () => {
    const systems = {
      damage: { targets: [{ uuid: 7 }] },
      contest: { ruleset: "skillTwenty", participants: [{ uuid: 7 }] },
      initiative: { rows: [{}] },
      party: { rows: [{ uuid: 7 }] },
      request: { ruleset: "chess" },
    };
    const data = Object.entries(systems).map(([type, system]) => ({ type, system }));
    return (await ChatMessage.createDocuments(data)).map(({ id }) => id);
  });
  const sound = await hit();
  await reload(gm);

  for (const card of [...cards, others[0], others[2]]) await play.says(play.message(gm, card), DAMAGED);
  await play.says(play.message(gm, request), /Spot.*Roll/);
  expect(await relay(cards[0], foe.token, "full")).toEqual({ refusal: "nothingToApply" });
  await relay(sound, foe.token, "half");
  for (const page of [gm, ann]) await play.says(play.message(page, sound), "Applied");
  // Each is logged for whoever looks into it, and none is thrown.
  await expectFailure(/\(http[^)]*\)$/);
});

test("a damaged card stops nobody's Dodge", async () => {
  const dodger = await cast(gm, "disciplines", "Character");
  await play.change(gm, dodger.actor, { "system.dodge": true });
  const combat = await play.startEncounter(gm, [dodger.token]);
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).startCombat()), combat);
  await ann.evaluate(async () => void (await ChatMessage.create({ type: "check", system: { targets: [{}] } })));
  await settle(ann, gm);
  // A Dodge die counts only above 10.
  await play.loadDice(gm, [20, 15, 15]);
  const card = await play.attack(gm, dodger.actor, "", { targets: [dodger.token] });
  await play.says(play.message(gm, card), /Dodge/);
  await expectFailure(/\(http[^)]*\)$/);
});
