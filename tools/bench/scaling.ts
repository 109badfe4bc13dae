import type { Page } from "playwright-core";
import type { Data } from "../data.ts";
import { growth, type Benchmark } from "./results.ts";
import { inPage, rulesetIds, withWorlds } from "./table.ts";
import type { Work } from "./timing.ts";

interface Window {
  element: HTMLElement;
  render(options: { force: boolean }): Promise<Window>;
}

interface PageActor {
  sheet: Window & { isEditing: boolean };
  items: { size: number };
  reset(): void;
}

// What the functions that run in the page use of its globals.
declare const Actor: { create(data: Data): Promise<PageActor> };
declare const preview: { settle(): Promise<void> };
declare const game: {
  packs: { contents: { getDocuments(): Promise<{ type: string; toObject(): { name: string; system: Data } }[]> }[] };
  settings: { get(scope: string, key: string): Data; set(scope: string, key: string, value: unknown): Promise<void> };
  system: { api: { openLists(): Promise<Window> } };
};

const USUAL = { skills: 40, rows: 500 };

/** A character whose skills are the ruleset's own, repeated under new keys. It is a duplicate, so it gains no others. */
function characterWith(page: Page, ruleset: string, size: number) {
  return page.evaluateHandle(
    async ([id, length]) => {
      const shipped = (await Promise.all(game.packs.contents.map((pack) => pack.getDocuments()))).flat();
      const skills = shipped.filter(({ type }) => type === `${id}Skill`).map((skill) => skill.toObject());
      const items = Array.from({ length }, (_, index) => {
        const { name = "", system } = skills[index % skills.length] ?? {};
        const copy = index < skills.length ? "" : String(index);
        return { name: name + copy, type: `${id}Skill`, system: { ...system, key: String(system?.key) + copy } };
      });
      const _stats = { duplicateSource: "Actor.0000000000000000" };
      const actor = await Actor.create({ name: "Measured", type: `${id}Character`, items, _stats });
      if (actor.items.size !== length) throw new Error(`The character has ${actor.items.size} skills, not ${length}.`);
      return actor;
    },
    [ruleset, size] as const,
  );
}

async function preparing(page: Page, ruleset: string, size: number): Promise<Work> {
  const character = await characterWith(page, ruleset, size);
  return inPage(page, await character.evaluateHandle((actor) => () => actor.reset()));
}

async function drawing(page: Page, ruleset: string, size: number): Promise<Work> {
  const character = await characterWith(page, ruleset, size);
  const task = await character.evaluateHandle(async ({ sheet }) => {
    await sheet.render({ force: true });
    if (!sheet.isEditing) sheet.element.querySelector<HTMLElement>("[data-action=toggleMode]")?.click();
    // Asking for the height makes the browser lay the sheet out.
    return async () => (await sheet.render({ force: true })).element.offsetHeight;
  });
  return inPage(page, task);
}

/** From pasting the cells, through the preview and the write, to the redrawn list. */
async function importing(page: Page, rows: number): Promise<Work> {
  const lines = Array.from({ length: rows }, (_, row) => `Lore ${row},Int,"What one knows of subject ${row}, or not."`);
  const emptyList = await page.evaluateHandle(() => async () => {
    await game.settings.set("skillwright", "skillTwentySkillList", { skills: [] });
    (await game.system.api.openLists()).element.querySelector<HTMLElement>("[data-action=paste]")?.click();
    while (!document.querySelector(".sw-dialog textarea")) await preview.settle();
  });
  const task = await page.evaluateHandle(
    ([text, count]) =>
      async () => {
        const cells = document.querySelector<HTMLTextAreaElement>(".sw-dialog textarea");
        if (cells) cells.value = text;
        cells?.dispatchEvent(new Event("input", { bubbles: true }));
        await preview.settle();
        cells?.form?.requestSubmit();
        while (!document.querySelector(".sw-list-rows > li")) await preview.settle();
        const listed = document.querySelectorAll(".sw-list-rows > li").length;
        if (listed !== count) throw new Error(`The list shows ${listed} skills, not ${count}.`);
      },
    [["Name,Ability,Description", ...lines].join("\n"), rows] as const,
  );
  return inPage(page, task, emptyList);
}

type WorkAt = (page: Page, size: number) => Promise<Work>;

/** Two tabs are two processes, which a machine may run at different speeds. So only work that draws gets its own. */
function scaling(what: string, usual: number, workAt: WorkAt, draws = true): Benchmark {
  return {
    what,
    measure: () =>
      withWorlds(async (open) => {
        const page = await open();
        return growth(await workAt(page, 10 * usual), await workAt(draws ? await open() : page, usual));
      }),
  };
}

export function scalingBenchmarks(): Benchmark[] {
  const each = (verb: string, work: typeof preparing) =>
    rulesetIds().map((id) =>
      scaling(`${verb} 400 skills: \`${id}\``, USUAL.skills, (page, size) => work(page, id, size), work === drawing),
    );
  return [...each("Prepare", preparing), ...each("Draw", drawing), scaling("Import 5,000 rows", USUAL.rows, importing)];
}
