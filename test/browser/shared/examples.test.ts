// Runs the manual's examples as script macros, and then tries what the page for macro authors says in words.
import type { Page } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { example, MACRO_EXAMPLES, runnable, runWith } from "../../support/manual.ts";
import * as play from "../../support/play.ts";
import * as table from "../../support/table.ts";

// One generation is enough to show that the page's own test is right.
await runWith(
  { modules: { vitest: { expect, test }, "../support/table.ts": { ...table, CORES: [13] } } },
  runnable(example("preview.md: Browser tests")),
);

/** What each example must have done. Every d20 shows 14, every d10 7, every d8 6, every d6 5 and every d4 3. */
const RESULTS = {
  "api.md: Rolling": [
    "[last.outcome.total, last.outcome.grade, ui.notifications.history.at(-1).message]",
    [16, "success", "Over the wall."],
  ],
  "api.md: Attacks": ["[last.outcome.targets[0].damage, opponent.actor.system.hp.damage]", [5, 10]],
  "api.md: Actions, money and goods": [
    `[actor.system.purse, actor.items.getName("Sword").system.quantity, game.actors.getName("Saddlebags").items.size]`,
    [20, 1, 0],
  ],
  "api.md: The opposition": ["game.actors.getName('Rat').items.getName('Bite').system.damage", "1d2"],
  "api.md: For a HUD": ["[cards.length, last.outcome.targets[0].succeeded]", [1, true]],
  "api.md: `game.system.api`": ["game.actors.getName('Lookout').system.hp.damage", 3],
  "api.md: Roll classes": ["cards.at(-1).rolls[0].total", 6],
  "at-the-table.md: The hotbar": ["[last.key, last.outcome.total]", ["climb", 16]],
  "requests-and-links.md: Macros": [
    "[cards.map(({ type }) => type), last.total]",
    [["request", "contest", "check", "damage"], 8],
  ],
  "redux.md: From a macro": ["cards.at(-1).rolls[0].total", 12],
  "api.md: Hooks": [
    `opponent.actor.setFlag("world", "fragile", true).then(async () => {
      const card = await actor.items.getName("Sword").roll({ dialog: false, target: 5 });
      await game.system.api.applyDamage(card);
      return [card.system.parts.at(-1), opponent.actor.system.hp.damage];
    })`,
    [{ key: "modifier", value: 1 }, 10],
  ],
};

describe("a macro", () => {
  let gm: Page;
  let actor: string;

  /** Runs a script with a hero who has no bonuses and holds a sword, and a fresh opponent whom the user targets. */
  const run = (command: string) =>
    gm.evaluate(
      async ([command, uuid]) => {
        const opponent = await preview.placeToken(game.actors.getName("Dummy"));
        preview.target(opponent);
        const [claims, before] = [[], game.messages.size];
        const scope = { actor: fromUuidSync(uuid), opponent, claims, before, api: game.system.api };
        const result = await new Macro({ name: "Example", type: "script", command }).execute(scope);
        return { result, claims };
      },
      [command, actor],
    );

  beforeAll(async () => {
    gm = await table.openTable({ empty: true });
    actor = await play.createActor(gm, { name: "Hero", type: "skillTwentyCharacter" });
    await play.createActor(gm, { name: "Dummy", type: "skillTwentyNpc" });
    await gm.evaluate(
      async ([actor, sword]) => {
        await fromUuidSync(actor).createEmbeddedDocuments("Item", [(await fromUuid(sword)).toObject()]);
        CONFIG.Dice.randomUniform = () => 0.31;
      },
      [actor, await play.packEntry(gm, "skill-twenty-weapons", "Sword")],
    );
  });

  test("names its targets by token, applies to all, and undoes even after a regrade", async () => {
    const { result } = await run(`
      const second = await preview.placeToken(game.actors.getName("Dummy"));
      const damage = () => [opponent, second].map(({ actor }) => actor.system.hp.damage);
      const card = await actor.items.getName("Sword").roll({ targets: [opponent.object, second], dialog: false });
      const seen = [card.system.outcome.succeeded];
      await api.applyDamage(card, { target: second.actor, amount: 1 });
      await api.applyDamage(card.id, { scale: "half" });
      seen.push(damage());
      await card.system.correct({ target: 30 });
      seen.push(card.system.outcome.succeeded);
      await api.undoDamage(card);
      return [...seen, damage()];`);
    expect(result).toEqual([true, [2, 1], false, [0, 0]]);
  });

  test("is told what is wrong, and posts nothing", async () => {
    const { result } = await run(`
      const card = await api.postDamage("1d4", { targets: [opponent.object] });
      const mistakes = [
        () => actor.rollCheck("clim", { dialog: false }),
        () => actor.rollCheck("climb", { dialog: false, modifier: "2" }),
        () => actor.items.getName("Sword").roll({ dialog: false, targets: [undefined] }),
        () => api.applyDamage(card, { scale: "triple" }),
        () => api.applyDamage(card, { amount: 1.5 }),
        () => api.applyDamage(card, { target: undefined }),
        () => api.applyDamage(card, { target: actor }),
        () => api.applyDamage(null),
      ];
      const errors = [];
      for (const mistake of mistakes) await mistake().catch((error) => errors.push(String(error)));
      return [game.messages.size - before, opponent.actor.system.hp.damage, ...errors];`);
    const errors = [
      ...[/^Refusal: .*clim/, /^RuleError: modifier/, /^Refusal: .*target/i, /^RuleError: scale/, /^RuleError: amount/],
      ...[/^Refusal: The target/, /^Refusal: The card has nothing/, /^Refusal: That card/],
    ];
    expect(result).toEqual([1, 0, ...errors.map((pattern) => expect.stringMatching(pattern))]);
  });

  test("gives any field of a Redux check", async () => {
    const { result } = await run(`
      const runner = await Actor.create({ name: "Runner", type: "reduxNpc" });
      const given = [{ skill: 4 }, { skill: 4, gut: 1 }, { skill: 4, stat: 9, classic: true }];
      const cards = [];
      for (const options of given) cards.push(await runner.rollCheck("observe", { ...options, target: 11, dialog: false }));
      return cards.map(({ system: { outcome, parts } }) =>
        [outcome.total, outcome.succeeded, parts.reduce((sum, { value }) => sum + value, 0)]);`);
    expect(result).toEqual([
      [11, true, 4],
      [11, false, 4],
      [20, true, 13],
    ]);
  });

  test("hears each hook with its arguments, and cancels with the first of each pair", async () => {
    const { result } = await run(`
      const heard = [];
      const sword = actor.items.getName("Sword");
      Hooks.once("skillwright.preCheck", () => false);
      heard.push(await sword.roll({ dialog: false }));
      Hooks.once("skillwright.check", ({ name }, { type }) => heard.push([name, type]));
      const card = await sword.roll({ dialog: false });
      Hooks.once("skillwright.preApplyDamage", () => false);
      Hooks.once("skillwright.applyDamage", ({ name }, { amount }, message) => heard.push([name, amount, message === card]));
      await api.applyDamage(card);
      heard.push(opponent.actor.system.hp.damage);
      await api.applyDamage(card);
      return heard;`);
    expect(result).toEqual([null, ["Hero", "check"], 0, ["Dummy", 5, true]]);
  });

  // The example of hooks leaves its listeners on, so it goes last.
  const examples = MACRO_EXAMPLES.toSorted((a, b) => a.text.includes("Hooks.on") - b.text.includes("Hooks.on"));
  test.each(examples)("runs $name", async ({ name, text }) => {
    expect(RESULTS, "say what this example must do").toHaveProperty([name]);
    const [expression, expected] = RESULTS[name];
    const { result, claims } = await run(`
      await (async () => { ${runnable(text).replace("Actor.…", actor)}\n})();
      const cards = game.messages.contents.slice(before);
      const last = cards.at(-1)?.system;
      return ${expression};`);
    expect(result).toEqual(expected);
    for (const [actual, claimed] of claims) expect(actual).toEqual(claimed);
  });
});
