import { beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { packOf, RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";
import { call } from "../goods/party.ts";

let gm;
beforeAll(async () => {
  gm = await openTable({ empty: true });
});

async function make(line, ruleset) {
  const uuid = await gm.evaluate(
    async ([line, ruleset]) => (await game.system.api.createNpcsFromLines(line, { ruleset }))[0].uuid,
    [line, ruleset],
  );
  await play.closeWindows(gm);
  return uuid;
}

test.each(RULESETS)("every NPC of %s goes out as a line and comes back whole", async (ruleset) => {
  const [before, after] = await gm.evaluate(
    async ([pack, ruleset]) => {
      const { npcLine, createNpcsFromLines } = game.system.api;
      const npcs = (await game.packs.get(`skillwright.${pack}`).getDocuments()).filter(({ type }) =>
        type.endsWith("Npc"),
      );
      const odd = await Actor.create({ ...game.actors.fromCompendium(npcs[0]), name: 'Mk 2, "the = one"' });
      await odd.createEmbeddedDocuments("Item", [
        { name: "Key [red]; 7", type: "gear", system: { quantity: 3, description: "<p>a\nb</p>" } },
      ]);
      await odd.toggleStatusEffect("prone");
      await odd.modifyTokenAttribute(odd.system.barPath, -1, true);
      npcs.push(odd);
      const made = await createNpcsFromLines((await Promise.all(npcs.map(npcLine))).join("\n"), { ruleset });
      const essence = (document) => {
        const { name, type, img, system, prototypeToken, effects } = document.toObject();
        const items = document.items?.contents.toSorted((a, b) => a.sort - b.sort).map(essence);
        return {
          name,
          type,
          img,
          system: { ...system, history: 0 },
          prototypeToken,
          items,
          effects: effects.map((effect) => ({ ...effect, _id: 0, _stats: 0 })),
        };
      };
      return [npcs, made].map((all) =>
        JSON.stringify(all.map(essence)).replaceAll("&#39;", "'").replaceAll("&quot;", '\\"'),
      );
    },
    [packOf(ruleset, "actors"), ruleset],
  );
  expect(JSON.parse(after)).toEqual(JSON.parse(before));
});

test.each(RULESETS)("the example that %s gives makes an NPC with a natural attack that rolls", async (ruleset) => {
  const hint = await gm.evaluate((id) => game.i18n.localize(`SKILLWRIGHT.${id}.npcLineHint`), ruleset);
  const npc = await make(/\w+ = .*/.exec(hint)[0], ruleset);
  const bite = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).items.find(({ type, system }) => type.endsWith("Weapon") && system.natural).name,
    npc,
  );
  await play.says(play.message(gm, await play.attack(gm, npc, bite)), bite);
});

test("a line is read as it is typed, and written back short", async () => {
  const wolf = await make(
    "guard dog=Dexterity 7; BODY 3 , dodge 2,bite 1d6+1, knife [equipped: no], diesAtZero",
    "redux",
  );
  expect(await play.read(gm, wolf, "img")).toMatch("sitting-dog.svg");
  expect(await play.read(gm, wolf, "prototypeToken.texture.src")).toMatch("sitting-dog.svg");
  expect(await gm.evaluate((uuid) => game.system.api.npcLine(uuid), wolf)).toBe(
    "guard dog = dex 7, body 3, diesAtZero, Dodge 2, bite 1d6 + 1 [natural], Knife [equipped: no]",
  );
});

test.each([
  ["A = Dodgee 2", /“Dodgee” is no field.*You probably meant “Dodge”/],
  ["A = dex 900", /stats.dex cannot be 900/],
  ["A = dex: high", /stats.dex cannot be "high"/],
  ["A = dex 3, dex 4", /given twice/],
  ["A = Dodge 9999", /Line 2. Dodge must.*9999/],
  ["A = Knife [colour: red]", /“colour” is no field/],
  ["A = system.nothing 3", /nothing cannot be 3/],
])("%s is refused with the cause, and no NPC is made", async (line, cause) => {
  await play.setSetting(gm, "ruleset", "redux");

  await gm.locator("[data-tool=npcLine]").dispatchEvent("click");
  await play.dialog(gm).getByRole("textbox").fill(`B = dex 3\n${line}`);
  await play.says(play.dialog(gm), cause);
  await play.closeWindows(gm);
  const count = await gm.evaluate(() => game.actors.size);
  await call(gm, "createNpcsFromLines", `B = dex 3\n${line}`);
  expect(await gm.evaluate(() => game.actors.size)).toBe(count);
});
