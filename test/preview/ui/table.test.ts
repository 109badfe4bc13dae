import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { CORES, expectFailure, joinTable, openTable, queueFaces, reload, settle } from "../../support/table.ts";
import { system } from "../data/fixture.ts";

describe.each(CORES)("V%i", (core) => {
  let gm: Page, player: Page;
  const press = (name) => gm.getByRole("button", { name, exact: true }).click();
  const lastMessage = (page) => page.locator("#chat .chat-message").last();

  beforeAll(async () => {
    gm = await openTable({ system, core });
    player = await joinTable(gm, "player1");
  });

  test("a fight is played by mouse", async () => {
    const tokens = gm.locator("#board .token");
    await press("Place a token");
    await gm.locator("#actors .entry").dragTo(gm.locator("#board .stage"), { targetPosition: { x: 90, y: 90 } });
    await expect.poll(() => tokens.count()).toBe(2);
    await press("Add all to combat");
    await queueFaces(gm, 20, 5, 12);
    await press("Roll all");
    const initiatives = () => gm.locator(".initiative-input").evaluateAll((inputs) => inputs.map(({ value }) => value));
    await expect.poll(initiatives).toEqual(["15", "8"]);
    await press("Begin combat");
    await gm.locator(".combatant.active:first-child").waitFor();
    await press("Next turn");
    await gm.locator(".combatant.active:last-child").waitFor();

    const hud = gm.locator("#token-hud");
    await tokens.first().locator(".token-face").click();
    await hud.locator("[data-action=target]").click();
    await gm.locator(".token.targeted").waitFor();
    await hud.locator("[name=bar1]").fill("-3");
    await gm.keyboard.press("Enter");
    const health = () => gm.evaluate("canvas.tokens.placeables.map(({ actor }) => actor.system.health.value)");
    await expect.poll(health).toEqual([7, 10]);
    await gm.locator(".combatant").first().getByLabel("Defeated").click();
    await player.locator(".token.defeated .token-effects img").waitFor();
    await hud.getByLabel("Hidden").click();
    await expect.poll(() => player.locator(".token").count()).toBe(1);

    await tokens.last().locator(".token-face").dblclick();
    await gm.locator(".menagerie [data-action=close]").click();
    await press("End combat");
    await press("Yes");
    await expect.poll(() => player.locator(".encounter-title").textContent()).toBe("No encounter");
  });

  test("a roll follows the chosen mode, and shows others only a placeholder, also after a reload", async () => {
    await gm.getByLabel("Who sees your rolls").selectOption("Private to the GM");
    await queueFaces(gm, 20, 17);
    await gm.getByLabel("Chat message").fill("/r 1d20 + 2 # Ambush");
    await gm.keyboard.press("Enter");
    await expect.poll(() => lastMessage(gm).innerText()).toMatch(/Ambush[^]*19/);
    await settle(gm, player);
    await reload(player);
    expect(await lastMessage(player).locator(".dice-total").textContent()).toBe("?");
    expect(await lastMessage(player).textContent()).not.toMatch(/17|19|Ambush/);

    await lastMessage(gm).click({ button: "right" });
    await gm.getByText("Reveal to everyone").click();
    await expect.poll(() => lastMessage(player).locator(".dice-total").textContent()).toBe("19");
  });

  test("toMessage takes the mode option of its generation and no other", async () => {
    const options = { 13: { rollMode: "blindroll" }, 14: { messageMode: "blind" } };
    const post = (given) => gm.evaluate((given) => new Roll("3").toMessage({}, { create: false, ...given }), given);
    expect(await post(options[core])).toMatchObject({ blind: true, content: "3" });
    await expect(post(options[core === 13 ? 14 : 13])).rejects.toThrow(/messageMode/);
    await expectFailure(/messageMode/);
  });

  test("a drop on the hotbar reaches the hook, and the slot runs its macro", async () => {
    await gm.evaluate(() => {
      Hooks.once("hotbarDrop", (_hotbar, { type }, slot) => {
        const command = `trace.push("${type} macro")`;
        void Macro.create({ name: "Call", type: "script", command }).then((macro) =>
          game.user.assignHotbarMacro(macro, slot),
        );
        return false;
      });
    });
    await press("Actors");
    await gm.locator("#actors .entry").dragTo(gm.locator("[data-slot='3']"));
    await gm.locator("[data-slot='3']").getByLabel("Call").click();
    await expect.poll(() => gm.evaluate("trace")).toContain("Actor macro");
  });

  test("the lists create, search, and hide what a player may not see", async () => {
    await press("Create actor");
    await gm.locator("dialog [name=name]").fill("<b>Owl</b>");
    await gm.keyboard.press("Enter");
    await gm.locator(".menagerie [data-action=close]").click();
    await gm.locator("#actors").getByLabel("Search").fill("owl");
    expect(await gm.locator("#actors .entry-name:visible").allTextContents()).toEqual(["<b>Owl</b>"]);
    expect(await player.locator("#actors").getByText("Owl").count()).toBe(0);

    await gm.locator("#actors .entry:visible").click({ button: "right" });
    await gm.getByText("Configure ownership").click();
    await gm.locator("dialog select").first().selectOption("Owner");
    await press("Confirm");
    await player.locator("#actors").getByText("Owl").waitFor();
  });

  test("a subclass of the tracker adds to the menu of a row", async () => {
    await gm.evaluate(async () => {
      await canvas.tokens.placeables[0].document.toggleCombatant();
      const flee = (row) => trace.push(`${game.combat.combatants.get(row.dataset.combatantId).name} flees`);
      const entry = { name: "Flee", callback: flee, label: "Flee", onClick: (_event, row) => flee(row) };
      class Tracker extends CONFIG.ui.combat {
        _getEntryContextOptions() {
          return [...super._getEntryContextOptions(), entry];
        }
      }
      (await new Tracker().render(true)).activate();
    });
    await gm.locator(".combatant").click({ button: "right" });
    await gm.getByText("Flee").click();
    expect(await gm.evaluate("trace.at(-1)")).toBe("Wolf flees");
  });

  test("the theme switches, and the chat log stays light", async () => {
    const schemes = () =>
      gm.locator("body, .chat-log").evaluateAll((all) => all.map((one) => getComputedStyle(one).colorScheme));
    expect(await schemes()).toEqual(["dark", "light"]);
    await gm.getByLabel("Light theme").click();
    await expect.poll(schemes).toEqual(["light", "light"]);
  });
});
