import { afterEach, beforeAll, describe, expect, test } from "vitest";
import * as play from "../../support/play.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { CORES, openTable, settle } from "../../support/table.ts";

/** In the page: what +2 on each key does to an actor's numbers, measured on copies that are saved nowhere. */
function measureBonuses(uuid) {
  const actor = fromUuidSync(uuid);
  const sum = (parts = []) => parts.reduce((total, { value }) => total + value, 0);
  const withBonus = (keys) => {
    const changes = keys.map((key) => ({ key: `system.bonuses.${key}`, mode: 2, value: "2" }));
    return new CONFIG.Actor.documentClass({ ...actor.toObject(), effects: [{ name: "Boon", changes }] });
  };
  // The engine's own numbers, since a part that is only listed would change nothing.
  const worth = ({ check }) => (check.modifier ?? 0) + (check.bonusDice ?? 0) + (check.skill ?? 0);
  const saves = ["fortitude", "reflex", "will"].filter((key) => key in actor.system.bonuses);
  const numbers = ({ system, items }) => {
    const plan = items.getName("Axe").system.plan({});
    const defence = system.defenceAgainst(plan.attack);
    return {
      attack: worth(plan),
      ...Object.fromEntries(["initiative", ...saves].map((key) => [key, worth(system.planCheck(key, {}))])),
      damage: sum(plan.attack.damage?.parts),
      cap: plan.attack.profile.cap ?? 0,
      defence: defence.target,
      reduction: sum(defence.reduction),
      hitPoints: system.bar.max,
    };
  };
  const before = numbers(actor);
  const names = Object.keys(actor.system.bonuses).filter((name) => name !== "skills");
  const general = names.map((name) => {
    const after = numbers(withBonus([name]));
    return [name, Object.keys(after).filter((total) => after[total] - before[total] === 2)];
  });
  const skills = [...actor.system.heldSkills.values()].filter(({ hasTotal }) => hasTotal).map(({ fullKey }) => fullKey);
  const keys = skills.length ? skills : Object.keys(actor.system.skills);
  const { system } = withBonus(keys.map((key) => `skills.${key}`));
  const deaf = keys.filter((key) => {
    const plan = system.planCheck(key, {});
    const named = sum(plan.parts.filter(({ name }) => name === "Boon"));
    return named < 2 || worth(plan) - worth(actor.system.planCheck(key, {})) !== named;
  });
  return { general: Object.fromEntries(general), skills: keys.length, deaf };
}

/** The totals that a bonus raises, where that is not just the one of its own name. */
const REACH = {
  checks: ["attack", "initiative"],
  faces: ["attack", "initiative"],
  saves: ["fortitude", "reflex", "will"],
  simpleTwenty: { checks: ["attack", "initiative", "fortitude", "reflex", "will"] },
  // The axe goes by Strength, and initiative and the chosen defence by Dexterity.
  disciplines: { con: ["hitPoints"], str: ["attack"], dex: ["initiative", "defence"], int: [], wis: [], cha: [] },
};
const reachOf = (id, name) => REACH[id]?.[name] ?? REACH[name] ?? [name];

describe.each(CORES)("effects on V%i", (core) => {
  let page;
  beforeAll(async () => {
    page = await openTable({ core, empty: true });
  });
  afterEach(() => play.closeWindows(page));

  const embed = (parent, kind, data) =>
    page.evaluate(
      async ([uuid, kind, data]) => (await fromUuidSync(uuid).createEmbeddedDocuments(kind, data))[0].uuid,
      [parent, kind, data],
    );
  const change = (key, value = 2, mode = 2) => ({ key: `system.bonuses.${key}`, mode, value: String(value) });
  const hero = (id = "skillTwenty", system = {}) =>
    play.createActor(page, { name: "Hero", type: `${id}Character`, system });
  const climb = (actor, total) => play.holds(page, actor, "system.skills.climb.total", total);
  const advance = (seconds) => page.evaluate(async (seconds) => void (await game.time.advance(seconds)), seconds);

  async function addBonus(uuid, answers) {
    const sheet = await play.openSheet(page, uuid);
    await play.openTab(sheet, "effects");
    await sheet.getByRole("button", { name: "Add a bonus" }).click();
    for (const [label, answer] of Object.entries(answers)) {
      const input = play.dialog(page).getByLabel(label, { exact: true });
      await (answer.label ? input.selectOption(answer) : input.fill(String(answer)));
    }
    await play.confirm(page);
    return sheet.locator("[data-effect-uuid]");
  }

  async function armed(id) {
    // At level 1 a blank character's states stand below their floor, which would swallow part of a bonus.
    const actor = await hero(id, id === "disciplines" ? { level: 6, defence: "dex" } : {});
    await embed(actor, "Item", [{ name: "Axe", type: `${id}Weapon`, system: { equipped: true } }]);
    return actor;
  }

  test.each(RULESETS)("%s: every key raises its own totals and no others", async (id) => {
    const { general, skills, deaf } = await page.evaluate(measureBonuses, await armed(id));
    expect(general).toEqual(Object.fromEntries(Object.keys(general).map((name) => [name, reachOf(id, name)])));
    expect(skills).toBeGreaterThan(10);
    expect(deaf).toEqual([]);
  });

  if (core === 14)
    test.each(RULESETS)("%s: each effect is named in tooltips, dialog and card", async (id) => {
      const actor = await armed(id);
      const names = Object.keys(await play.read(page, actor, "system.bonuses")).filter((name) => name !== "skills");
      const boons = names.map((name) => ({ name: `Boon-${name}`, changes: [change(name, name === "attack" ? 5 : 1)] }));
      await embed(actor, "ActiveEffect", boons);
      const namedIn = (text) => names.filter((name) => new RegExp(`Boon-${name}\\b`).test(text));
      const reaching = (...totals) => names.filter((name) => reachOf(id, name).some((total) => totals.includes(total)));

      const tooltips = (await play.openSheet(page, actor)).locator("[data-tooltip-text]");
      expect(namedIn(await tooltips.evaluateAll((all) => all.map((one) => one.dataset.tooltipText).join()))).toEqual(
        names,
      );
      await play.closeWindows(page);

      const targets = await play.placeTokens(page, actor);
      await page.evaluate(
        ([uuid, targets]) => void fromUuidSync(uuid).items.getName("Axe").roll({ targets }),
        [actor, targets],
      );
      expect(namedIn(await play.textOf(play.dialog(page)))).toEqual(reaching("attack", "damage", "cap"));
      await play.loadDice(page, [20, ...Array(12).fill(17)]);
      const card = play.message(page, await play.posted(page, () => play.confirm(page)));
      expect(namedIn(await play.textOf(card))).toEqual(reaching("attack", "damage", "cap", "defence", "reduction"));
    });

  test("a GM adds +2 to Climb for a minute, and it runs out and starts again", async () => {
    const actor = await hero();
    const row = await addBonus(actor, { Skill: { label: "Climb" }, Amount: 2, Lasts: { label: "Minutes" } });
    await play.says(row, /^Climb bonus Climb \+2 (60 seconds|1 minute)/i);
    await play.says(play.message(page, await play.rollCheck(page, actor, "climb")), "Climb bonus +2");
    await advance(59);
    await settle(page);
    await climb(actor, 2);
    await advance(1);
    await play.says(row, "Run out");
    await climb(actor, 0);
    await row.getByLabel("Switch Climb bonus on or off").click();
    await play.says(row, /60 seconds|1 minute/i);
    await climb(actor, 2);
  });

  test.runIf(core === 14)("a minute set in V14's own form runs out with no combat", async () => {
    const actor = await hero();
    const duration = { value: 1, units: "minutes", expiry: "turnStart" };
    await embed(actor, "ActiveEffect", [{ name: "Boon", changes: [change("skills.climb")], duration }]);
    await climb(actor, 2);
    await advance(60);
    await climb(actor, 0);
  });

  test("rounds run out in a combat, and by the clock once it is over", async () => {
    const actor = await hero();
    const combat = await play.startEncounter(page, await play.placeTokens(page, actor));
    const run = async (method) => {
      await page.evaluate(async ([uuid, name]) => void (await fromUuidSync(uuid)[name]()), [combat, method]);
      await settle(page);
    };
    await run("startCombat");
    const row = await addBonus(actor, {
      Skill: { label: "Climb" },
      Amount: -3,
      Lasts: { label: "Rounds" },
      "How many": 2,
    });
    await run("nextRound");
    await play.says(row, /Climb penalty Climb −3 1 round/i);
    await climb(actor, -3);
    await run("nextRound");
    await climb(actor, 0);
    await row.getByLabel("Switch Climb penalty on or off").click();
    await climb(actor, -3);
    await run("delete");
    await advance(60);
    await climb(actor, 0);
  });

  test("gear from the sidebar lends its bonus only while it is equipped", async () => {
    const gloves = await page.evaluate(async () => (await Item.create({ name: "Gloves", type: "gear" })).uuid);
    await addBonus(gloves, { Ruleset: { label: "SkillTwenty" }, "Applies to": { label: "All checks" }, Amount: 4 });
    const actor = await hero();
    const worn = await embed(actor, "Item", [await page.evaluate((uuid) => fromUuidSync(uuid).toObject(), gloves)]);
    await climb(actor, 0);
    await play.change(page, worn, { "system.equipped": true });
    await play.holds(page, actor, "system.skills.climb.parts.1", { key: "effect", name: "Gloves", value: 4 });
    await play.change(page, worn, { "system.quantity": 0 });
    await climb(actor, 0);
  });

  if (core === 14)
    test("an effect that overrides is named too, and a mistyped key is pointed out", async () => {
      const actor = await hero();
      await play.change(page, actor, { "system.bonuses.checks": 1 });
      await embed(actor, "ActiveEffect", [
        { name: "Trance", changes: [change("checks", 5, 5), change("skills.clmb")] },
      ]);
      await play.says(play.message(page, await play.rollCheck(page, actor, "climb")), "Trance +4 Bonus +1");
      const sheet = await play.openSheet(page, actor);
      await play.openTab(sheet, "effects");
      await play.says(sheet.locator("[data-effect-uuid]"), "system.bonuses.skills.clmb is not a bonus or a skill here");
    });
});
