import * as play from "../../support/play.ts";
import { packOf } from "../../support/rulesets.ts";
import { joinTable, openTable, settle } from "../../support/table.ts";

/** For each ruleset, a character of its pack, and a check that high dice pass and low dice fail. */
export const CAST = {
  skillTwenty: { name: "Kestrel Vane", key: "climb", label: "Climb", target: 15 },
  simpleTwenty: { name: "Sergeant Rook", key: "climb", label: "Climb", target: 15 },
  disciplines: { name: "Bard", key: "chaOffense", label: "Charisma Offense", target: 15 },
  sanctioned: { name: "VIPER", key: "sneak", label: "Sneak", target: 12 },
  redux: { name: "Juno Okafor", key: "drive", label: "Drive", target: 12 },
};

/** Every die from now on shows 17 of 20 and 9 of 10, or 3 of 20 and 2 of 10. */
export async function dice(page, luck: "high" | "low") {
  await page.evaluate((draw) => void (CONFIG.Dice.randomUniform = () => draw), luck === "high" ? 0.175 : 0.875);
}

/** Ann and Bob each own a copy of each ruleset's character. */
export async function seat(core, rulesets = Object.keys(CAST)) {
  const gm = await openTable({ core, empty: true });
  const [ann, bob] = [await joinTable(gm, "player1"), await joinTable(gm, "player2")];
  const players = { Ann: await ann.evaluate(() => game.user.id), Bob: await bob.evaluate(() => game.user.id) };
  const party = {};
  for (const id of rulesets) {
    party[id] = [];
    for (const [name, user] of Object.entries(players)) {
      party[id].push(
        await play.importActor(gm, packOf(id, "actors"), CAST[id].name, { name, ownership: { [user]: 3 } }),
      );
    }
  }
  await settle(gm, ann, bob);
  return { gm, ann, bob, party };
}

export const api = (page, name, options) =>
  page.evaluate(
    ([name, options]) =>
      game.system.api[name]({ dialog: false, ...options }).then(
        (message) => message.id,
        (error) => error.message,
      ),
    [name, options],
  );

export const button = (page, card, name) => play.message(page, card).getByRole("button", { name, exact: true });

export const answer = (page, card, name) => play.posted(page, () => button(page, card, `Roll for ${name}`).click());

export const textOfCard = (page, card) => page.evaluate((id) => game.messages.get(id).system.toText(), card);

export async function select(page, ...tokens) {
  await page.waitForFunction((tokens) => tokens.every((uuid) => fromUuidSync(uuid)?.object), tokens);
  await page.evaluate((tokens) => preview.select(...tokens.map((uuid) => fromUuidSync(uuid))), tokens);
}

export const remove = (page, uuid) => page.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), uuid);
