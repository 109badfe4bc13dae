import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { packOf } from "../../support/rulesets.ts";
import { settle } from "../../support/table.ts";
import { answer, api, dice, field, give, says, seat, tidy } from "./calls.ts";

let gm, ann, party;
beforeAll(async () => {
  ({ gm, ann, party } = await seat(14, ["skillTwenty", "redux"], ["Ann"]));
});
afterEach(() => tidy(gm, ann));

const thug = (changes = {}) => play.importActor(gm, "skill-twenty-actors", "Thug", changes);

test("the GM sees who won a contest that a player started in Only me", async () => {
  await dice(ann, "high");
  const mode = (value) =>
    ann.evaluate((value) => game.settings.set("core", "messageMode", value).then(() => {}), value);
  const opponent = await thug();
  await settle(gm, ann);
  await mode("self");
  const card = await api(ann, "startContest", { actor: party.skillTwenty[0], key: "climb", opponent });
  await mode("public");
  await says(gm, card, "Ann wins");
});

test.each(["skillTwenty", "simpleTwenty"])("%s: an opponent resists with the subskill they have", async (id) => {
  const type = `${id}Npc`;
  const [actor, opponent] = [
    await play.createActor(gm, { name: "A", type }),
    await play.createActor(gm, { name: "B", type }),
  ];
  const system = { subskill: "Science", [id === "skillTwenty" ? "ranks" : "points"]: 4 };
  await give(gm, opponent, packOf(id, "skills"), "Knowledge", system);
  await gm.evaluate((options) => void game.system.api.startContest(options), { actor, opponent, key: "knowledge" });
  expect(await field(gm, "opposedBy").inputValue()).toBe("knowledge:science");
});

test("a fumble in classic Redux loses to any roll, and is headed as one", async () => {
  const [actor, opponent] = party.redux;
  await play.setSetting(gm, "reduxClassic", true);
  await play.loadDice(gm, [10, 1, 5, 1]);
  const contest = { actor, opponent, key: "drive", mode: "rolled", check: { modifier: 20 } };
  const card = await api(gm, "startContest", contest);
  await answer(gm, card, "Bob");
  await says(ann, card, /Bob wins.*Ann .*Fumble/);
  await play.says(play.message(ann, await play.rollCheck(gm, actor, "drive")).locator(".sw-verdict"), /^Fumble/);
  await play.setSetting(gm, "reduxClassic", false);
});
