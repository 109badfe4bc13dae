import { afterEach, beforeAll, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { joinTable, openTable, queueFaces, settle } from "../../support/table.ts";
import { askAbout, field, hire, press, roll } from "./street.ts";

let page, player, pro;

beforeAll(async () => {
  page = await openTable({ empty: true });
  player = await joinTable(page, "player1");
  // Drive 5 with Dexterity 5, and First Aid 6 with Technical Ability 4.
  pro = await hire(page, "Pro", { drive: 75, firstAid: 105 }, { stats: { tech: 4, int: 7 } });
  await settle(page, player);
});
afterEach(async () => {
  await play.closeWindows(page);
  expect(await page.evaluate(() => preview.clearFaces()), "faces that were never rolled").toBe(0);
});

const cardIn = (tab, id) => play.message(tab, id).locator(".sw-card");
const cardOf = async (...check) => cardIn(page, await roll(page, pro, ...check));

test.each([
  ["drive", { target: 13 }, [1], /Bunk failure Drive 6 against TN 13 Complication/],
  ["drive", { target: 12 }, [1], /^Failure Drive 6 /],
  ["drive", { target: 9 }, [3], /Flimsy failure Drive 8 /],
  ["drive", { target: 9 }, [4], /Flimsy success Drive 9 /],
  ["drive", { target: 9 }, [5], /^Success Drive 10 against TN 9 5 Skill/],
  ["drive", { target: 9 }, [10, 3], /Cool success Drive 18 /],
  ["drive", { target: 6, modifier: 2 }, [5], /Cool success Drive 12 against TN 6 .*Personal modifiers \+2/],
  ["drive", { target: 6, circumstance: 4 }, [5], /Flimsy success Drive 10 against TN 10 \(6, circumstances \+4\)/],
  ["drive", { target: 8, modes: ["routine", "careful"] }, [], /^Success Drive 8 .*Routine \+ Careful/],
  ["drive", { target: 9, modes: ["inspired"] }, [1, 7], /^Success Drive 12 .*Complication Inspired/],
  ["drive", { target: 9, penaltyDice: 2 }, [10, 2, 9], /^Failure Drive 7 .*2 extra penalty dice/],
  ["law", { target: 9, modes: ["defaulting"] }, [9, 3], /^Success Law 10 .*Defaulting.*Intelligence \+7/],
  ["law", { target: 9, modes: ["defaulting", "inspired"], ability: "tech" }, [5], /Flimsy success Law 9 /],
  ["firstAid", { modes: ["panicked"] }, [6, 8], /First Aid 11 Panicked.*Ability \+4 Skill above the Stat \+1/],
  ["int", { modes: ["careful"] }, [2, 8], /Intelligence 12 Defaulting \+ Careful.*Intelligence \+7 Careful \+3/],
])("%s with %j and the faces %j", async (key, options, faces, words) => {
  await play.says(await cardOf(key, options, ...faces), words);
});

test("an explosion does not hide a 1, and a careful 10 does not explode", async () => {
  await play.says(await cardOf("drive", { target: 15 }, 10, 1), /^Success Drive 16 against TN 15 Complication/);
  await play.says(
    await cardOf("drive", { target: 15, modes: ["careful"] }, 10),
    /Success Drive 18 against TN 15 Careful/,
  );
});

test.each([
  ["drive", { modes: ["routine", "defaulting"] }, "both routine and defaulting"],
  ["drive", { modes: ["careful", "panicked"] }, "both careful and panicked"],
  ["int", { modes: ["routine"] }, "both defaulting and routine"],
  ["drive", { modes: "careful" }, "modes must be a list"],
  ["drive", { penaltyDice: 100 }, "101 dice, and the limit is 100"],
])("a macro that asks for %s with %j is refused", async (key, options, reason) => {
  await expect(play.rollCheck(page, pro, key, options)).rejects.toThrow(reason);
});

test("the odds follow every change, and a forbidden pair cannot be picked", async () => {
  const form = await askAbout(page, pro, "drive");
  const barred = () => form.locator(".sw-multi :disabled").evaluateAll((boxes) => boxes.map(({ value }) => value));
  await press(form, "Challenging 9");
  await play.says(form, /TN 9 70% Failure 20% Flimsy failure 10% Flimsy success 10% Success 52% Cool success 8%/);
  await play.says(
    form.locator("table"),
    /Standard 70% 11% Defaulting 49% 19% Defaulting \+ Careful 100% 19% Careful 100% 10% Routine 0% 0% .*Inspired 91%/,
  );
  await field(form, "circumstance").fill("3");
  await play.says(form, /TN 12 \(9, circumstances \+3\) 40%/);
  await field(form, "modifier").fill("1");
  await play.says(form, /1d10 \+ 6.*\) 50% .*Standard 50% 11% Defaulting 25%/);
  await field(form, "penaltyDice").fill("100");
  await play.says(form, "That would be 101 dice, and the limit is 100.");
  await field(form, "penaltyDice").fill("1");
  await play.says(form, /2d10kl \+ 6.*\) 25% /);

  await press(form, "Routine");
  await play.says(form.locator("[aria-pressed=true]"), "Routine");
  await expect.poll(barred).toEqual(["defaulting", "inspired", "panicked"]);
  await form.getByLabel("Routine").uncheck();
  await form.getByLabel("Panicked").check();
  await expect.poll(barred).toEqual(["defaulting", "routine", "careful"]);
  await form.getByLabel("Inspired").check();
  await queueFaces(page, 10, 9, 6);
  const card = play.message(page, await play.posted(page, () => play.confirm(page)));
  await play.says(card, /Flimsy success Drive 12 against TN 12 .*Inspired \+ Panicked 1 extra penalty die/);
});

test("a Stat on its own is Defaulting until it panics", async () => {
  const form = await askAbout(page, pro, "int", { target: 12 });
  await play.says(form, /mode Careful Inspired Panicked .*2d10kl \+ 7.*TN 12 36%.*Complication Defaulting 36%/);
  await form.getByLabel("Panicked").check();
  await queueFaces(page, 10, 9, 6);
  await play.says(play.message(page, await play.posted(page, () => play.confirm(page))), /13 against TN 12 Panicked 9/);
});

test("a secret target number hides the odds from the player", async () => {
  const form = await askAbout(player, pro, "drive", { target: 17, secret: true });
  await play.says(form, "1d10 + 5");
  expect(await play.textOf(form)).not.toMatch(/%|17/);
  await queueFaces(player, 10, 7);
  const id = await play.posted(player, () => play.confirm(player));
  await play.says(play.message(player, id), "Drive 12 against a hidden number");
  await play.says(play.message(page, id), "against TN 17");
});

test("only the GM makes the gut correction, by one point at most", async () => {
  const id = await roll(page, pro, "drive", { target: 9 }, 4);
  const [card, seen] = [page, player].map((tab) => cardIn(tab, id));
  await press(card, "Gut +1");
  await play.says(seen, /Flimsy failure Drive 9 against TN 10 \(9, gut \+1\)/);
  expect(await play.textOf(seen)).not.toMatch(/Gut|No gut/);
  expect(await play.textOf(card)).not.toContain("Gut +1");
  await press(card, "Gut −1");
  await play.says(seen, /^Success Drive 9 against TN 8/);
  await press(card, "No gut");
  await play.says(seen, /Flimsy success Drive 9 against TN 9 4/);
});

test("a gut correction and a regrade leave each other standing", async () => {
  const card = await cardOf("drive", { target: 9 }, 7);
  await press(card, "Gut −1");
  await play.says(card, "gut −1");
  await press(card, "Regrade");
  await press(play.dialog(page), "Exceptional 12");
  await field(play.dialog(page), "circumstance").fill("1");
  await play.confirm(page);
  await play.says(card, /^Flimsy success Drive 12 against TN 12 \(12, circumstances \+1, gut −1\)/);
  await press(card, "Gut +1");
  await play.says(card, /^Failure Drive 12 against TN 14 \(12, circumstances \+1, gut \+1\)/);
});

test("classic play adds the Stat, fumbles on a first 1, and has no modes", async () => {
  const earlier = await cardOf("drive", { target: 9 }, 4);
  await play.setSetting(page, "reduxClassic", true);
  await play.says(await cardOf("drive", { target: 10 }, 1), /^Failure Drive 11 against TN 10 Fumble/);
  await play.says(await cardOf("drive", { target: 10 }, 10, 1), /^Success Drive 21 against TN 10 10/);
  await expect(play.rollCheck(page, pro, "drive", { modes: ["careful"] })).rejects.toThrow("classic play");
  const form = await askAbout(page, pro, "drive");
  await press(form, "Ordinary 15");
  await play.says(form, /1d10 \+ 10 Dexterity \+5 Skill \+5 Chance against TN 15 60%.*Fumble 10%/);
  expect(await play.textOf(form)).not.toMatch(/mode|penalty/i);
  await play.says(earlier, "Flimsy success Drive 9 ");
  await play.setSetting(page, "reduxClassic", false);
});
