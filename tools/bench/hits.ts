import type { Page } from "playwright-core";
import type { Data } from "../data.ts";
import { shareOf, type Benchmark } from "./results.ts";
import { inPage, rulesetIds, withWorlds } from "./table.ts";
import type { Work } from "./timing.ts";

interface PageActor {
  type: string;
  system: { barPath: string; bar: { value: number; max: number } };
  sheet: { element: HTMLElement; render(options: Data): Promise<unknown> };
  toObject(): Data;
  updateSource(changes: Data): unknown;
  modifyTokenAttribute(path: string, value: number): Promise<unknown>;
}

// What the functions that run in the page use of its globals.
declare const Actor: { create(data: Data): Promise<PageActor> };
declare const game: { packs: { contents: { getDocuments(): Promise<PageActor[]> }[] } };
declare const preview: { settle(): Promise<void> };

const MOST_OF_A_DRAW = 1 / 5;

/** A ready-made character with its sheet open, and what Foundry asks of that sheet after a hit. */
function hitCharacter(page: Page, ruleset: string) {
  return page.evaluateHandle(async (id) => {
    const shipped = (await Promise.all(game.packs.contents.map((pack) => pack.getDocuments()))).flat();
    const actor = await Actor.create(shipped.find(({ type }) => type === `${id}Character`)?.toObject() ?? {});
    const { sheet, system } = actor;
    const render = sheet.render.bind(sheet);
    await render({ force: true });
    const asked: Data[] = [];
    sheet.render = (options) => Promise.resolve(asked.push(options));
    const unhurt = actor.toObject().system;
    await actor.modifyTokenAttribute(system.barPath, system.bar.max - 1);
    await preview.settle();
    if (!asked[0]) throw new Error("The hit asked for no redraw.");
    return { actor, render, afterHit: asked[0], states: [unhurt, actor.toObject().system] };
  }, ruleset);
}

async function measureHit(page: Page, ruleset: string) {
  const character = await hitCharacter(page, ruleset);
  const hitAnd = async (drawing: "nothing" | "hit" | "all") => {
    const task = await character.evaluateHandle(
      ({ actor, render, afterHit, states }, drawn) =>
        async () => {
          actor.updateSource({ system: states.reverse()[0] });
          if (drawn !== "nothing") await render(drawn === "hit" ? { ...afterHit } : {});
          // Asking for the height makes the browser lay the sheet out.
          return drawn === "nothing" || actor.sheet.element.offsetHeight;
        },
      drawing,
    );
    return inPage(page, task);
  };
  const change = await hitAnd("nothing");
  const beyondChange =
    (work: Work): Work =>
    async (times) =>
      (await work(times)) - (await change(times));
  return shareOf(beyondChange(await hitAnd("hit")), beyondChange(await hitAnd("all")), MOST_OF_A_DRAW);
}

export function hitBenchmarks(): Benchmark[] {
  return rulesetIds().map((id) => ({
    what: `Redraw after a hit: \`${id}\``,
    measure: () => withWorlds(async (open) => measureHit(await open(), id)),
  }));
}
