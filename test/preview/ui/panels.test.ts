import { beforeAll, expect, test } from "vitest";
import { expectFailure, joinTable, openTable, settle } from "../../support/table.ts";
import { system } from "../data/fixture.ts";

let gm, player;
beforeAll(async () => {
  gm = await openTable({ system, empty: true });
  player = await joinTable(gm, "player1");
});

const say = async (page, ...texts) => {
  await page.evaluate(
    async (all) => void (await ChatMessage.createDocuments(all.map((content) => ({ content })))),
    texts,
  );
  await settle(page, gm, player);
};
const isInView = (element) => {
  const [own, frame] = [element, element.closest(".scrollable")].map((each) => each.getBoundingClientRect());
  return own.top >= frame.top && own.bottom <= frame.bottom;
};
const shows = (text) => expect.poll(() => gm.getByText(text, { exact: true }).evaluate(isInView));
const nextFrame = () => gm.evaluate(() => new Promise(requestAnimationFrame));
const numbered = (name) => Array.from({ length: 40 }, (_, index) => `${name} ${index + 10}`);

test("the chat follows new messages, unless its reader has scrolled up and they are someone else's", async () => {
  await say(player, ...numbered("Line"));
  await shows("Line 49").toBe(true);
  await shows("Line 20").toBe(false);
  await gm.getByText("Line 20").scrollIntoViewIfNeeded();
  await nextFrame();
  await say(player, ...numbered("More"));
  await shows("Line 20").toBe(true);
  await say(gm, "Mine");
  await shows("Mine").toBe(true);
});

test("a directory keeps its place when an entry is renamed", async () => {
  const beasts = numbered("Beast").map((name) => ({ name, type: "beast" }));
  await gm.evaluate(async (beasts) => void (await Actor.createDocuments(beasts)), beasts);
  await shows("Beast 48").toBe(false);
  await gm.getByText("Beast 48").scrollIntoViewIfNeeded();
  await nextFrame();
  await gm.evaluate(async () => void (await game.actors.getName("Beast 48").update({ name: "Beast 48a" })));
  await shows("Beast 48a").toBe(true);
});

test.each(["systems/menagerie/templates/none.hbs", "systems/menagerie/../../package.json", "elsewhere.hbs"])(
  "the template %s does not exist",
  async (path) => {
    const load = gm.evaluate((path) => foundry.applications.handlebars.getTemplate(path), path);
    await expect(load).rejects.toThrow(`The template ${path} does not exist.`);
    await expectFailure(/does not exist/);
  },
);
