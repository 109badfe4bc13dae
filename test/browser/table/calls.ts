import { USERS } from "../../../preview/shared/protocol.ts";
import * as play from "../../support/play.ts";
import { packOf } from "../../support/rulesets.ts";
import { joinTable, openTable, setLag, settle } from "../../support/table.ts";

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

const PLAYERS = { Ann: "player1", Bob: "player2" };

/** Ann and Bob each own a copy of each ruleset's character. Only those who are `present` get a tab. */
export async function seat(core, rulesets = Object.keys(CAST), present = Object.keys(PLAYERS)) {
  const gm = await openTable({ core, empty: true });
  const party = Object.fromEntries(rulesets.map((id) => [id, []]));
  for (const id of rulesets) {
    for (const [name, user] of Object.entries(PLAYERS)) {
      const ownership = { [USERS[user]._id]: 3 };
      party[id].push(await play.importActor(gm, packOf(id, "actors"), CAST[id].name, { name, ownership }));
    }
  }
  const [ann, bob] = await Promise.all(present.map((name) => joinTable(gm, PLAYERS[name])));
  await settle(gm);
  return { gm, ann, bob, party };
}

/** Takes away the lag, the tokens and the windows that a test has left. */
export async function tidy(gm, ...players) {
  await setLag(gm, 0);
  await gm.evaluate(async () => void (await canvas.scene.deleteEmbeddedDocuments("Token", [], { deleteAll: true })));
  for (const page of [gm, ...players]) await play.closeWindows(page);
  await settle(gm, ...players);
}

export async function give(gm, actor, pack, name, system = {}) {
  await gm.evaluate(
    async ([actor, uuid, system]) => {
      const item = (await fromUuid(uuid)).toObject();
      await fromUuidSync(actor).createEmbeddedDocuments("Item", [{ ...item, system: { ...item.system, ...system } }]);
    },
    [actor, await play.packEntry(gm, pack, name), system],
  );
}

export const postDamage = (page, formula, targets) =>
  page.evaluate(
    async ([formula, targets]) => (await game.system.api.postDamage(formula, { targets })).id,
    [formula, targets],
  );

export const says = (page, card, words) => play.says(play.message(page, card), words);

export const field = (page, name) => play.dialog(page).last().locator(`[data-field="${name}"]`);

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
