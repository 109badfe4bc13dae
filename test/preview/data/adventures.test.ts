import { expect, test } from "vitest";
import { CORES, openTable } from "../../support/table.ts";
import { system } from "./fixture.ts";

test.each(CORES)(
  "on V%i an Adventure overwrites its earlier import, and needs a system for its actors",
  async (core) => {
    const gm = await openTable({ system, core, empty: true });
    const facts = await gm.evaluate(async () => {
      const adventureIn = async (metadata) => {
        const { collection } = await foundry.documents.collections.CompendiumCollection.createCompendium({
          ...metadata,
          type: "Adventure",
        });
        const scene = {
          _id: "adventureScene01",
          name: "Wood",
          background: { src: "icons/svg/book.svg" },
          _stats: { coreVersion: "13.347" },
        };
        const content = { scenes: [scene], actors: [{ _id: "adventureActor01", name: "Fox", type: "beast" }] };
        return Adventure.create({ name: "Hunt", ...content }, { pack: collection });
      };
      const first = await (await adventureIn({ label: "Any" })).import({ dialog: false });
      const [scene] = first.created.Scene;
      const picture = (scene.firstLevel ?? scene).background.src;
      await scene.update({ name: "Changed" });
      const second = await (await adventureIn({ label: "Own", system: game.system.id })).import({ dialog: false });
      return [[first.created, second.created, second.updated].map(Object.keys), picture, scene.name];
    });
    expect(facts).toEqual([[["Scene"], ["Actor"], ["Scene"]], core === 13 ? "icons/svg/book.svg" : null, "Wood"]);
  },
);

test("an index holds the stored values that are asked for or configured, once it is awaited", async () => {
  const gm = await openTable({ system, empty: true });
  const facts = await gm.evaluate(async () => {
    const pack = game.packs.find(({ documentName }) => documentName === "Item");
    const row = () => pack.index.contents[0];
    CONFIG.Item.compendiumIndexFields.push("system");
    const before = "system" in row();
    await pack.getIndex({ fields: ["flags.nobody.x"] });
    const refusal = await pack.getIndex({ fields: ["name.derived"] }).catch(({ message }) => message);
    return [before, "system" in row(), "flags" in row(), refusal];
  });
  expect(facts).toEqual([false, true, false, expect.stringContaining("cannot hold name.derived")]);
});
