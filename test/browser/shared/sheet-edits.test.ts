import type { Locator, Page } from "playwright-core";
import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { dropData, openTable, settle } from "../../support/table.ts";

let gm: Page;

beforeAll(async () => {
  gm = await openTable();
});
afterEach(() => play.closeWindows(gm));

const field = (sheet: Locator, name: string) => sheet.locator(`[data-field="${name}"]`);
const edit = (sheet: Locator) => sheet.getByRole("button", { name: "Edit", exact: true }).first().click();

/** A copy of the first ready-made character of a ruleset. */
function hero(id: string): Promise<string> {
  return gm.evaluate(async (type) => {
    const sample = game.actors.find((actor) => actor.type === type);
    return (await Actor.create({ ...sample.toObject(), _id: null })).uuid;
  }, `${id}Character`);
}

async function hit(actor: string, amount: number) {
  await gm.evaluate(
    ([uuid, amount]) => {
      const actor = fromUuidSync(uuid);
      return actor.modifyTokenAttribute(actor.system.barPath, -amount, true).then(() => {});
    },
    [actor, amount],
  );
  await settle(gm);
}

async function redraw(uuid: string) {
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render()), uuid);
}

/** Every text, tooltip, class and value in a window. */
const showing = (window: Locator) =>
  window.locator(".window-content").evaluate((content) =>
    Array.from(content.querySelectorAll("*"), (element) => {
      const own = Array.from(element.childNodes, (node) => node.nodeValue?.trim()).join("");
      const { tooltipText } = element.dataset;
      return [element.localName, ...element.classList, own, tooltipText, element.ariaLabel, element.value].join(" ");
    }),
  );

describe.each(RULESETS)("a hit in %s", (id) => {
  test("keeps the other parts' elements, and leaves nothing stale, through to a status and back", async () => {
    const actor = await hero(id);
    const sheet = await play.openSheet(gm, actor);
    const max = await play.read(gm, actor, "system.bar.max");
    for (const amount of [1, max - 1, -max]) {
      const before = await sheet.evaluateHandle((sheet) =>
        Array.from(
          sheet.querySelectorAll(
            "[data-application-part]:not([data-tab=effects]), .sw-pane:not([data-tab=effects]) :is(.sw-row, input, prose-mirror)",
          ),
        ),
      );
      await hit(actor, amount);
      expect(await before.evaluate((all) => all.filter(({ isConnected }) => !isConnected).length)).toBe(0);
      expect(await field(sheet, "bar").inputValue()).toBe(String(await play.read(gm, actor, "system.bar.value")));
      const patched = await showing(sheet);
      await redraw(actor);
      expect(patched).toEqual(await showing(sheet));
    }
  });

  test("builds no part's context, and leaves half-typed text alone", async () => {
    const actor = await hero(id);
    const sheet = await play.openSheet(gm, actor);
    const built = await gm.evaluateHandle((uuid) => {
      const { sheet } = fromUuidSync(uuid);
      const [parts, build] = [[], sheet.partContext];
      sheet.partContext = (part) => (parts.push(part), build.call(sheet, part));
      return parts;
    }, actor);
    await field(sheet, "bar").fill("+");
    await hit(actor, 2);
    await gm.keyboard.type("1");
    await gm.keyboard.press("Enter");
    await play.holds(gm, actor, "system.bar.value", (await play.read(gm, actor, "system.bar.max")) - 1);
    expect(await built.jsonValue()).toEqual([]);
  });

  test("a sign in the bar is a change, and an equals sign sets it", async () => {
    const actor = await hero(id);
    const bar = field(await play.openSheet(gm, actor), "bar");
    const max = await play.read(gm, actor, "system.bar.max");
    const steps = [
      ["-4", max - 4],
      ["+3", max - 1],
      ["+3", max],
      ["2", 2],
      ["=-1", -1],
      ["-1", -2],
    ];
    for (const [typed, value] of steps) {
      await play.enter(bar, typed);
      await play.holds(gm, actor, "system.bar.value", value);
      await settle(gm);
      expect(await bar.inputValue()).toBe(String(value));
    }
  });
});

test("a critical wound shows its mark and offers surgery", async () => {
  const actor = await hero("skillTwenty");
  const sheet = await play.openSheet(gm, actor);
  await play.change(gm, actor, { "system.criticalWounds": 1, "system.hp.damage": 3 });
  await play.says(sheet.locator(".sw-header"), "Needs surgery");
  const patched = await showing(sheet);
  await redraw(actor);
  expect(patched).toEqual(await showing(sheet));
});

describe("text being typed", () => {
  async function typeIn(sheet: Locator, name: string, text: string) {
    const editor = sheet.locator(`prose-mirror[name="system.${name}"]`);
    await editor.hover();
    await editor.locator("button.toggle").click();
    await gm.keyboard.type(text);
  }

  test("in Notes survives a hit, a full redraw and closing", async () => {
    const actor = await hero("redux");
    await play.change(gm, actor, { "system.notes": "" });
    const sheet = await play.openSheet(gm, actor);
    await play.openTab(sheet, "notes");
    await typeIn(sheet, "notes", "Owes ");
    await hit(actor, 1);
    await play.change(gm, actor, { name: "Renamed", "system.gmNotes": "A spy" });
    await play.says(sheet, /Renamed.*A spy/);
    await gm.keyboard.type("money");
    await play.closeWindows(gm);
    await expect.poll(() => play.read(gm, actor, "system.notes")).toMatch(/Owes.+money/);
  });

  test("in a description survives while the fields beside it follow the item", async () => {
    const item = await gm.evaluate(async () => (await Item.create({ name: "Rope", type: "gear" })).uuid);
    const sheet = await play.openSheet(gm, item);
    await typeIn(sheet, "description", "Long");
    await play.change(gm, item, { "system.quantity": 7 });
    await expect.poll(() => field(sheet, "system.quantity").inputValue()).toBe("7");
    await gm.keyboard.type("er");
    await gm.keyboard.press("Control+s");
    await expect.poll(() => play.read(gm, item, "system.description")).toContain("Longer");
  });

  test("in a box survives a full redraw unsaved, and is saved by closing", async () => {
    const actor = await hero("sanctioned");
    const name = await play.read(gm, actor, "name");
    const sheet = await play.openSheet(gm, actor);
    await edit(sheet);
    await field(sheet, "name").fill("Ag");
    await redraw(actor);
    await settle(gm);
    expect(await play.read(gm, actor, "name")).toBe(name);
    await gm.keyboard.type("nes");
    await play.closeWindows(gm);
    await play.holds(gm, actor, "name", "Agnes");
  });

  test("is dropped quietly when its actor is deleted", async () => {
    const actor = await hero("skillTwenty");
    const sheet = await play.openSheet(gm, actor);
    await play.openTab(sheet, "notes");
    await typeIn(sheet, "notes", "Gone");
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).delete()), actor);
    await settle(gm);
    expect(await sheet.count()).toBe(0);
  });
});

test("arrowing through a score's list swaps only the score that is settled on", async () => {
  const actor = await hero("simpleTwenty");
  const scores = async () =>
    Object.values(await play.read(gm, actor, "_source.system.abilities")).map(({ score }) => score);
  const sheet = await play.openSheet(gm, actor);
  await edit(sheet);
  const before = await scores();
  const [best, , third] = before.toSorted((a, b) => b - a);
  await sheet.locator(".sw-tiles select").nth(before.indexOf(best)).focus();
  await gm.keyboard.press("ArrowDown");
  await redraw(actor);
  await gm.keyboard.press("ArrowDown");
  await gm.keyboard.press("Tab");
  await expect.poll(scores).toEqual(before.map((score) => (score === best ? third : score === third ? best : score)));
});

test.each(RULESETS)("a half-made %s character says so in play mode, and leads back to the guide", async (id) => {
  const sheet = await play.openSheet(gm, await play.createActor(gm, { name: "Half", type: `${id}Character` }));
  await sheet.locator("[data-action=toggleMode]").click();
  await play.says(sheet.locator(".sw-unfinished"), /Not finished\. Still to do: \w/);
  await sheet.getByRole("button", { name: "Open the guide" }).click();
  await sheet.getByRole("button", { name: "Finish for me" }).click();
  await sheet.getByRole("button", { name: "Finish for me" }).waitFor({ state: "detached" });
  await sheet.locator("[data-action=toggleMode]").click();
  await sheet.locator(".sw-guide").waitFor({ state: "hidden" });
  expect(await sheet.locator(".sw-unfinished").count()).toBe(0);
});

test("a hit changes one row of the party screen in place", async () => {
  const actor = await hero("disciplines");
  const party = gm.locator(`[id="${await gm.evaluate(async () => (await game.system.api.openParty()).id)}"]`);
  const before = await party.evaluateHandle((party) => Array.from(party.querySelectorAll(".sw-member, select")));
  const max = await play.read(gm, actor, "system.bar.max");
  await hit(actor, max);
  await play.says(party.locator(`.sw-member[data-key="${actor}"]`), new RegExp(` 0 / ${max} Dying`));
  expect(await before.evaluate((all) => all.every(({ isConnected }) => isConnected))).toBe(true);
  const patched = await showing(party);
  await gm.evaluate(async () => void (await game.system.api.openParty()));
  expect(patched).toEqual(await showing(party));
});

test.each([500, 200, 399.5, 700])(
  "a Redux skill at %d IP has them again after + and −, in either order",
  async (ip) => {
    const actor = await play.createActor(gm, { name: "Doc", type: "reduxNpc" });
    const skill = await gm.evaluate(
      async ([uuid, ip]) => {
        const data = { name: "Surgery II", type: "reduxSkill", system: { complexity: 100, ip } };
        return (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [data]))[0].uuid;
      },
      [actor, ip],
    );
    const level = field(await play.openSheet(gm, skill), "level");
    const start = Number(await level.inputValue());
    for (const [key, after] of [
      ["ArrowUp", 1],
      ["ArrowDown", 0],
      ["ArrowDown", -1],
      ["ArrowUp", 0],
    ]) {
      await level.press(key);
      await play.holds(gm, skill, "system.progress.level", start + after);
      if (!after) await play.holds(gm, skill, "system.training.ip", ip);
    }
  },
);

describe("what an actor holds", () => {
  const drop = (sheet: Locator, uuid: string) => dropData(sheet, { type: "Item", uuid });
  const held = (actor: string, type: string, path: string) =>
    gm.evaluate(
      ([uuid, type, path]) => fromUuidSync(uuid).itemTypes[type].map((item) => foundry.utils.getProperty(item, path)),
      [actor, type, path],
    );
  const worldCopy = (uuid: string, changes: object) =>
    gm.evaluate(
      async ([uuid, changes]) =>
        (await Item.create(foundry.utils.mergeObject(game.items.fromCompendium(await fromUuid(uuid)), changes))).uuid,
      [uuid, changes],
    );

  test("stacks only with an item that is alike in every way", async () => {
    const actor = await play.createActor(gm, { name: "Smith", type: "skillTwentyNpc" });
    const sheet = await play.openSheet(gm, actor);
    const sword = await play.packEntry(gm, "skill-twenty-weapons", "Sword");
    const keen = await worldCopy(sword, { "system.damage": "3d6" });
    const blessed = await worldCopy(sword, { effects: [{ name: "Blessed" }] });
    for (const uuid of [sword, keen, blessed, keen, sword, sword]) await drop(sheet, uuid);
    await expect.poll(() => held(actor, "skillTwentyWeapon", "system.quantity")).toEqual([3, 2, 1]);
    expect(await held(actor, "skillTwentyWeapon", "system.damage")).toEqual(["1d6", "3d6", "1d6"]);
  });

  test("keeps its profession unless the user agrees to lose it", async () => {
    const actor = await play.createActor(gm, { name: "Cy", type: "reduxCharacter" });
    const sheet = await play.openSheet(gm, actor);
    await drop(sheet, await worldCopy(await play.packEntry(gm, "redux-professions", "Courier"), { name: "Smuggler" }));
    await gm.evaluate(
      async (uuid) =>
        void (await fromUuidSync(uuid).itemTypes.reduxProfession[0].update({ "system.description": "Mine" })),
      actor,
    );
    await field(sheet, "profession").selectOption({ label: "Bodyguard" });
    await play.says(play.dialog(gm), "Smuggler will be deleted");
    await play.dialog(gm).locator("[data-action=close]").click();
    await expect.poll(() => field(sheet, "profession").inputValue()).toBe("courier");
    await drop(sheet, await play.packEntry(gm, "redux-professions", "Negotiator"));
    expect(await held(actor, "reduxProfession", "name")).toEqual(["Smuggler"]);
    await play.confirm(gm);
    await expect.poll(() => held(actor, "reduxProfession", "name")).toEqual(["Negotiator"]);
  });

  test("keeps a subskill's feats and effects when its spelling is corrected", async () => {
    const actor = await play.createActor(gm, { name: "Sage", type: "simpleTwentyNpc" });
    const feat = await play.packEntry(gm, "simple-twenty-feats", "Improve Skills");
    const skill = await gm.evaluate(
      async ([uuid, feat]) => {
        const actor = fromUuidSync(uuid);
        const system = { key: "knowledge", takesSubskill: true, subskill: "Sience", points: 1 };
        const improve = foundry.utils.mergeObject((await fromUuid(feat)).toObject(), {
          "system.chosen": ["knowledge:sience"],
        });
        const [skill] = await actor.createEmbeddedDocuments("Item", [
          { name: "Knowledge", type: "simpleTwentySkill", system },
          improve,
        ]);
        const changes = [{ key: "system.bonuses.skills.knowledge:sience", mode: 2, value: "5" }];
        await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Notes", changes }]);
        return skill.uuid;
      },
      [actor, feat],
    );
    const before = await play.read(gm, actor, "system.skills.knowledge:sience.total");
    expect(before).toBeGreaterThan(1 + 5);
    await play.enter(field(await play.openSheet(gm, skill), "system.subskill"), "Science");
    await play.holds(gm, actor, "system.skills.knowledge:science.total", before);
  });
});
