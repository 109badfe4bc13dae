import { expect, test } from "vitest";
import { borrowWorld, joinWorld, setTheStage } from "../../support/own-world.ts";
import * as play from "../../support/play.ts";
import { joinTable, openTable, settle } from "../../support/table.ts";

test("a borrowed world is given back as it was, with what others have made meanwhile", async () => {
  const owner = await openTable({ empty: true });
  const theirs = await play.createActor(owner, { name: "Theirs", type: "skillTwentyNpc" });
  await play.startEncounter(owner, await play.placeTokens(owner, theirs));
  await play.setSetting(owner, "healingPerDay", 3);
  const stored = async () => {
    const { Setting, ...documents } = (await owner.evaluate("preview.exportWorld()")).documents;
    return { ...documents, Setting: Setting.map(({ key, value }) => [key, value]) };
  };

  const guest = await joinTable(owner, "gm");
  const giveBack = await borrowWorld(guest);
  await play.rollCheck(owner, theirs, "spot");
  const before = await stored();
  await setTheStage(guest);
  const ours = await play.createActor(guest, { name: "Ours", type: "skillTwentyNpc" });
  await play.startEncounter(guest, await play.placeTokens(guest, ours));
  await play.rollCheck(guest, ours, "spot");
  await play.setSetting(guest, "healingPerDay", 5);
  await settle(guest, owner);
  expect((await stored()).Scene.map(({ tokens }) => tokens.length)).toEqual([1, 1]);

  await giveBack();
  expect(await stored()).toEqual(before);

  const asPlayer = guest.url().replace("user=gm", "user=player1");
  await expect(joinWorld(guest, asPlayer, "Player 1")).rejects.toThrow('"Player 1" is not a GM');
});

test("a server that asks who is there gets the user and the password", async () => {
  const page = await openTable({ empty: true });
  const [world, door] = [page.url(), new URL("join", page.url()).href];
  const body = `<form method="post"><select name="userid"><option>Ann<option value="b">Bo</select>
    <input name="password"><button name="join">Join</button></form>`;
  let sent;
  await page.route(door, (route) => {
    sent = route.request().postData();
    const goOn = `<script>location = ${JSON.stringify(world)}</script>`;
    return route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="data:,">${sent ? goOn : body}` });
  });
  await joinWorld(page, door, "Bo", "sesame");
  expect(sent).toBe("userid=b&password=sesame&join=");
});
