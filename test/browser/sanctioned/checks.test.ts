import { afterEach, beforeAll, describe, expect, test } from "vitest";
import { closeWindows, confirm, dialog, openSheet, placeTokens, setSetting, target } from "../../support/play.ts";
import { joinTable, openTable, queueFaces, settle } from "../../support/table.ts";
import { cardFrom, field, recruit, rollCheck, rowOf, shows, wordsOf } from "./agency.ts";

describe("Government Sanctioned checks", () => {
  let page, viper;

  beforeAll(async () => {
    page = await openTable({ core: 13, empty: true });
    viper = await recruit(page, "VIPER", { ownership: { default: 3 } });
  });
  afterEach(async () => {
    await closeWindows(page);
    expect(await page.evaluate(() => preview.clearFaces()), "faces that were never rolled").toBe(0);
  });

  const askAbout = async (key, id = viper) => {
    await rowOf(await openSheet(page, id), key)
      .locator("[data-action=roll]")
      .dispatchEvent("click");
    return dialog(page);
  };

  test("VIPER beats the camera, and the GM regrades the same dice", async () => {
    const form = await askAbout("securitySystems");
    await field(form, "target").fill("8");
    await shows(form).toMatch(/6d20.*Rank bonus \+3.*Intelligence \+3/);
    await queueFaces(page, 20, 1, 2, 5, 8, 13, 19);
    const card = await cardFrom(page, () => confirm(page));
    await shows(card).toMatch(/^Critical success Security Systems 3 successes.*reporting that all is well/);
    expect(await card.locator(".sw-success b").allTextContents()).toEqual(["8", "13", "19"]);

    await card.locator("[data-card-action=regrade]").click();
    await field(form, "level").selectOption("4");
    await field(form, "target").fill("14");
    await confirm(page);
    await shows(card).toMatch(/^Critical failure .*1 success against difficulty 14, level 4.*The alarm goes off/);
  });

  test("the dialog offers what a skill's tags call for", async () => {
    const form = await askAbout("lockpicking");
    await field(form, "target").fill("5");
    await field(form, "missingGear").check();
    await field(form, "oneHand").check();
    await shows(form).toMatch(/No gear, each face −4.*One hand, each face −4/);
    expect(await field(form, "noSharedLanguage").count()).toBe(0);
    await field(form, "cannotGrasp").check();
    await shows(form).toMatch(/ 0% .*fails whatever the dice show/);
    await field(form, "cannotGrasp").uncheck();
    await queueFaces(page, 20, 12, 12, 12, 12, 12, 13);
    const card = await cardFrom(page, () => confirm(page));
    await shows(card).toMatch(/^Success .*1 success /);

    await card.getByRole("button", { name: "Become flat-footed" }).click();
    const defence = page.locator(".sw-vital", { hasText: "Defence" });
    await shows(defence).toBe("Defence 10 Protection 2");
    await page.evaluate(
      (id) =>
        fromUuidSync(id)
          .toggleStatusEffect("flatFooted")
          .then(() => null),
      viper,
    );
    await shows(defence).toBe("Defence 16 Protection 2");
  });

  test("only a failure with the flt tag leaves her flat-footed", async () => {
    const offers = async (faces) => {
      const card = await rollCheck(page, viper, "tumbling", { target: 10 }, faces);
      return (await wordsOf(card)).includes("Become flat-footed");
    };
    expect([await offers([11, 1, 1, 1]), await offers([10, 1, 1, 1])]).toEqual([false, true]);
  });

  test("blindness and deafness are noticed, and light and language count", async () => {
    const hurt = await recruit(page, "VIPER");
    await page.evaluate(async (id) => {
      for (const status of ["blind", "deaf"]) await fromUuidSync(id).toggleStatusEffect(status);
    }, hurt);
    await shows(await rollCheck(page, hurt, "spot", { target: 1 }, [19])).toMatch(/^Failure .*While blinded/);
    await shows(await rollCheck(page, hurt, "eavesdrop", { target: 1 }, [19])).toMatch(/^Failure .*While deafened/);
    const dim = await rollCheck(page, hurt, "spot", { target: 10, blinded: false, lighting: -2 }, [12]);
    await shows(dim).toMatch(/^Success .*Light and distance, each face −2/);
    const abroad = await rollCheck(page, viper, "oratory", { target: 10, noSharedLanguage: true }, [19]);
    await shows(abroad).toMatch(/^Failure .*each face −10.*ten or more.*feels about you/);
    const offline = await rollCheck(page, viper, "computerUse", { missingRequiredGear: true }, [9, 9, 9, 9, 9]);
    await shows(offline).toMatch(/^Failure .*complex task/);
  });

  test("another skill can stand in for one tagged brb", async () => {
    const form = await askAbout("persuade");
    await field(form, "substitute").selectOption({ label: "Crime" });
    await shows(form).toContain("3d20");
    await shows(await cardFrom(page, () => confirm(page))).toContain("Crime, in place of Persuade");
  });

  test("an empty pool fails with no dice, and a pool past the limit is refused", async () => {
    const weakling = await recruit(page, "VIPER", { "system.attributes.str": -1 });
    await shows(await rollCheck(page, weakling, "swim", { target: 5 }, [])).toMatch(/^Failure .*No dice to roll/);
    await shows(await rollCheck(page, weakling, "swim", { target: 5, level: 3 }, [])).toMatch(/^Critical failure/);
    await expect(rollCheck(page, weakling, "swim", { level: 5 }, [])).rejects.toThrow("level must be 1 to 4");

    const form = await askAbout("sneak");
    await field(form, "bonusDice").fill("94");
    await shows(form).toContain("That is a pool of 101 dice, and the limit is 100.");
  });

  test("a master's dice explode sooner, and effects and fortés are named", async () => {
    const master = await recruit(page, "Rival Agent");
    await page.evaluate(async (id) => {
      const actor = fromUuidSync(id);
      await actor.items.getName("Firearms").update({ "system.ranks": 75 });
      // A forté that adds nothing by itself is left to the table, so the card reminds of it.
      await actor.items.find(({ system }) => system.kind === "forte").update({ "system.forteAim": "none" });
      const changes = [{ key: "system.bonuses.skills.firearms", mode: 2, value: "-8" }];
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Sedative", changes }]);
    }, master);
    // The NPC does not hold Longarms: 7 dice from the family and 3 from Dexterity, less 8.
    const card = await rollCheck(page, master, "Firearms.Longarms", { difficulty: 20 }, [19, 18, 20, 2]);
    await shows(card).toMatch(/^Success .*Explodes on 19–20.*Sedative −8.*Service Pistol \(forté\), rank 12/);
    expect(await card.locator(".sw-exploded b").allTextContents()).toEqual(["19", "20"]);
  });

  test("the guard opposes her with the skill that fits, and his numbers can be hidden", async () => {
    const [guard] = await placeTokens(page, await recruit(page, "Guard"));
    await target(page, guard);
    const form = await askAbout("hide");
    await shows(form).toMatch(/against difficulty 5, level 1.*Opposed by Guard, with Spot/);
    await field(form, "opposedBy").selectOption({ label: "Nothing: a plain task" });
    await shows(form).toContain("Set a target number");
    await field(form, "opposedBy").selectOption({ label: "Search" });
    await queueFaces(page, 20, 6, 5, 5, 5, 5, 5);
    await shows(await cardFrom(page, () => confirm(page))).toMatch(/^Success .*difficulty 5.*Search/);

    await setSetting(page, "sanctionedOpposedBase", 8);
    await setSetting(page, "hideNpcNumbers", true);
    const sneak = await rollCheck(page, viper, "sneak", {}, [13, 13, 13, 13, 13, 13, 13]);
    await shows(sneak).toMatch(/^Failure .*against difficulty 13.*Notice/);
    expect(await page.evaluate(() => game.messages.contents.at(-1).system.secret)).toBe(true);
    await setSetting(page, "hideNpcNumbers", false);
    await target(page);
  });

  test("a secret difficulty leaves no mark on the player's dice", async () => {
    const player = await joinTable(page, "player1");
    await rollCheck(page, viper, "bluff", { target: 13, secret: true }, [14]);
    await settle(page, player);
    const card = player.locator(".sw-card").last();
    await shows(card).toContain("against a hidden number");
    expect(await card.locator(".sw-success").count()).toBe(0);
    const stored = await player.evaluate(() => game.messages.contents.at(-1).rolls[0].dice[0].results);
    expect(stored).toEqual([{ result: 14, active: true }]);
  });

  test("a pool rolls from a macro with no actor, and survives JSON", async () => {
    await queueFaces(page, 20, 20, 7, 8, 9, 20, 3);
    const rolled = await page.evaluate(async () => {
      const { D20PoolRoll } = game.system.api.dice;
      const check = { rankBonus: 1, attributeBonus: 1, difficulty: 8, level: 2 };
      const rolls = [await D20PoolRoll.fromCheck(check).evaluate(), await new D20PoolRoll("2d20cs>=10").evaluate()];
      return rolls
        .map((roll) => Roll.fromData(JSON.parse(JSON.stringify(roll))))
        .map((roll) => [roll.constructor.name, roll.total, roll.outcome.grade, roll.dice[0].results[0]]);
    });
    expect(rolled).toEqual([
      ["D20PoolRoll", 2, "success", { result: 20, active: true, exploded: true, success: true, count: 1 }],
      ["D20PoolRoll", 1, "success", { result: 9, active: true, success: false, count: 0 }],
    ]);
  });

  test("a formula that is no pool, or too large a one, is refused before any die is rolled", async () => {
    const totalOf = (formula) =>
      page.evaluate(async (formula) => (await new game.system.api.dice.D20PoolRoll(formula).evaluate()).total, formula);
    await queueFaces(page, 20, 7, 8);
    for (const formula of ["3d6cs>=4", "3d20cs>=8 + 2", "2d20cs>=8 + 2d20cs>=8"]) {
      await expect(totalOf(formula)).rejects.toThrow("is not a Government Sanctioned pool");
    }
    await expect(totalOf("101d20cs>=8")).rejects.toThrow("the limit is 100");
    expect(await totalOf("2d20cs>7[Sneak]")).toBe(1);
  });

  test("dice rolled by hand are asked for again when one explodes", async () => {
    const rollBy = (method) =>
      page.evaluate(async (method) => void (await game.settings.set("core", "diceConfiguration", method)), method);
    await rollBy({ default: "manual" });
    const card = rollCheck(page, viper, "bluff", { target: 10, bonusDice: 1 }, []);
    const inputs = page.locator(".roll-resolver input");
    for (const faces of [["20", "3"], ["12"]]) {
      await expect.poll(() => inputs.count()).toBe(faces.length);
      for (const [index, face] of faces.entries()) await inputs.nth(index).fill(face);
      await page.locator(".roll-resolver [data-action=ok]").click();
    }
    await shows(await card).toMatch(/^Critical success .*2 successes/);
    await rollBy({});
  });

  test("difficulty rises with career level by a setting", async () => {
    const veteran = await recruit(page, "VIPER", { "system.careerLevel": 45 });
    await setSetting(page, "sanctionedLevelsPerDifficulty", 20);
    const card = await rollCheck(page, veteran, "bluff", { target: 10 }, [11]);
    await setSetting(page, "sanctionedLevelsPerDifficulty", 0);
    await shows(card).toMatch(/^Failure .*against difficulty 12 \(10 before career level\)/);
  });
});
