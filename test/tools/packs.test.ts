import fs from "node:fs";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { beforeAll, describe, expect, it } from "vitest";
import { completeManifest, readManifest, typeTemplate } from "../../tools/build/manifest.ts";
import { loadModels } from "../../tools/build/models.ts";
import { listFiles, readFolder } from "../../tools/files.ts";
import { writePacks } from "../../tools/packs/compile.ts";
import { Icons } from "../../tools/packs/icons.ts";
import { readPacks } from "../../tools/packs/index.ts";
import { contentsOf, folderWith } from "./folders.ts";

const SYSTEM = path.join(import.meta.dirname, "fixture/system");
const SOURCES = contentsOf(path.join(import.meta.dirname, "fixture/project"));
const [SKILLS, WEAPONS, ACTORS] = ["skills", "weapons", "actors"].map((kind) => `packs/tinyGame/${kind}.yml`);
const RULES = "docs/rules/tinyGame.md";
const manifest = readManifest(SYSTEM);
let models;

beforeAll(async () => {
  models = await loadModels(SYSTEM);
});

function read(changes = {}) {
  const icons = new Icons();
  const packs = readPacks(folderWith({ ...SOURCES, ...changes }), { manifest, models, icons });
  const named = (name) => packs.flatMap((pack) => pack.documents).find((document) => document.name === name);
  return { packs, icons, named };
}

function edit(file, before, after) {
  expect(SOURCES[file]).toContain(before);
  return { [file]: SOURCES[file].replace(before, after) };
}

describe("pack entries", () => {
  it("have their defaults, rendered Markdown and live roll links", () => {
    expect(read().named("Climb")).toMatchObject({
      img: "systems/skillwright/icons/tinyGame/mountain-climbing.svg",
      system: {
        ranks: 0,
        description: "<p>Go <strong>up</strong> with [[/check climb 15]], not <code>down</code>.</p>",
        uses: [{ text: "<p><em>Walls</em></p>" }],
      },
      _stats: { coreVersion: "13.347", systemVersion: "1.2.3", compendiumSource: null },
    });
  });

  it("get a sized icon in the ruleset's colour", () => {
    const svg = read().icons.files.get("tinyGame/bandit.svg");
    expect(svg).toMatch(/^<svg [^>]*width="512" height="512".*fill="#123456".*<path/);
    expect(svg).not.toContain("currentColor");
  });

  it("give an actor copies that name their originals", () => {
    const { items } = read().named("Hero");
    expect(items.map((item) => [item.name, item.system.ranks])).toEqual([
      ["Swim", 4],
      ["Dagger", 0],
      ["Spare Dagger", 0],
      ["Climb", 0],
    ]);
    expect(new Set(items.map((item) => item._id)).size).toBe(4);
    expect(items[0]._stats.compendiumSource).toBe("Compendium.skillwright.tiny-game-skills.Item.tinySkillSwim000");
    expect(items[1].effects[0].changes).toMatchObject([{ key: "system.bonuses.skills.climb", mode: 2, value: "1" }]);
  });

  it("keep an owned item's id when another item is taken away", () => {
    const spare = ({ named }) => named("Hero").items.find((item) => item.name === "Spare Dagger")._id;
    expect(spare(read(edit(ACTORS, "    - { from: skills/swim, system: { ranks: 4 } }\n", "")))).toBe(spare(read()));
  });

  it("link a character's token and not an NPC's", () => {
    const { named } = read();
    expect(named("Hero").prototypeToken).toMatchObject({ name: "Hero", actorLink: true });
    expect(named("Thug").prototypeToken).toMatchObject({ actorLink: false, texture: { src: named("Thug").img } });
  });
});

describe("the rules journal", () => {
  it("has a page for each section, with working links and no pictures", () => {
    const { _id, flags, pages } = read().named("Tiny Game");
    const checks = `Compendium.skillwright.rules.JournalEntry.${_id}.JournalEntryPage.${pages[1]._id}`;
    expect(flags).toEqual({ skillwright: { ruleset: "tinyGame" } });
    expect(pages.map((page) => [page.name, page.text.content])).toEqual([
      [
        "Tiny Game",
        `<p>Start with @UUID[${checks}]{the DC ladder}, or read the manual or <a href="https://example.com">the web</a>.</p>`,
      ],
      ["Checks & saves", "<p>Roll [[/check climb 15]]{a climb}.</p>\n<h2>The ladder</h2>\n<p>Easy is 5.</p>"],
      ["Combat", `<p>See @UUID[${checks}]{checks}.</p>`],
    ]);
  });

  it("keeps the ids that worlds link to", () => {
    // The first 16 letters and digits of the base64 SHA-256 of "rules\ntinyGame", and of that with "\ncombat".
    const { _id, pages } = read(edit(RULES, "## Combat", "## New\n\nText.\n\n## Combat")).named("Tiny Game");
    expect([_id, pages.at(-1)._id]).toEqual(["cBnyeV2WObPMgm3U", "pP5hNgzNxzZkB6IE"]);
  });
});

describe("a bad source", () => {
  it.each([
    [SKILLS, "tinySkillClimb00", "short", /Climb: _id must be 16 letters or digits/],
    [WEAPONS, "tinyWeaponDagger", "tinySkillSwim000", /Dagger: the _id tinySkillSwim000 already belongs to .*Swim/],
    [SKILLS, "key: swim", "key: climb", /Swim: an earlier entry has the key "climb"/],
    [SKILLS, "key: swim", "key: swim.fast", /Swim: system.key must be/],
    [SKILLS, "type: tinyThing", "type: tinyNpc", /Climb: no Item data model .* "tinyNpc"/],
    [SKILLS, "key: swim", "key: swim, rank: 1", /Swim: system.rank is not a field of this type \(nearest: ranks\)/],
    [SKILLS, "key: swim", "key: swim, ranks: 21", /Swim: system.ranks is 21, which would be stored as 20/],
    [SKILLS, "key: swim", "key: swim, source: rumour", /Swim: .*source.*rumour/],
    [SKILLS, "text: _Walls_", "txet: Walls", /Climb: system.uses.0.txet is not a field/],
    [SKILLS, "icon: swimfins", "icon: swim-fins", /Swim: no icon is named "swim-fins" \(nearest: "swimfins"\)/],
    [SKILLS, "icon: swimfins", "img: swimfins", /Swim: unknown field "img"/],
    [SKILLS, "  name: Swim\n", "", /entry 2: name must be text/],
    [SKILLS, "{ key: swim }", "{ key: swim", /line \d+/],
    [SKILLS, "**up**", "![up](icons/up.webp)", /Climb: the image icons\/up.webp is not one/],
    [SKILLS, "**up**", "[up](up.md)", /Climb: the link to up.md leads nowhere/],
    [WEAPONS, "Item.tinySkillClimb00", "Item.tinySkillClimb01", /Dagger: the link to .*Climb01 leads nowhere/],
    [WEAPONS, "mode: 2", "mode: add", /Dagger: effect 1: a change's mode must be/],
    [ACTORS, "skills/swim", "skills/fly", /Hero: item skills\/fly: this ruleset has no such entry/],
    [ACTORS, "ranks: 4", "ranks: 1.5", /Hero: item skills\/swim: system.ranks is 1.5/],
    [RULES, "#the-ladder", "#a-ladder", /Tiny Game: the link #a-ladder leads to no heading/],
    [RULES, "../manual.md", "../missing.md", /Tiny Game: the link ..\/missing.md leads to no file/],
  ])("in %s, with %j as %j, is named with its cause", (file, before, after, cause) => {
    expect(() => read(edit(file, before, after))).toThrow(new RegExp(`${file}: .*${cause.source}`));
  });

  it("is reported together with the others", () => {
    const skills = SOURCES[SKILLS].replaceAll("type: tinyThing", "type: other");
    expect(() => read({ [SKILLS]: skills })).toThrow(/skills.yml: Climb: .*\n.*skills.yml: Swim: /);
  });

  it.each(["packs/other/skills.yml", "packs/tinyGame/feats.yaml", "docs/rules/other.md"])(
    "%s is not skipped",
    (file) => {
      expect(() => read({ [file]: "[]" })).toThrow(file);
    },
  );
});

describe("the generated manifest", () => {
  it("tells the server what to sanitise", () => {
    expect(completeManifest(manifest, models, []).documentTypes).toEqual({
      Actor: { tinyCharacter: { htmlFields: ["notes"] }, tinyNpc: { htmlFields: ["notes"] } },
      ChatMessage: { check: {} },
      Item: { tinyThing: { htmlFields: ["description", "uses.*.text"] } },
    });
  });

  it("lists the packs in folders, and hides NPCs from players", () => {
    const { packs, packFolders } = completeManifest(manifest, models, read().packs);
    expect(packs.map((pack) => [pack.path, pack.label, pack.type, pack.ownership.PLAYER])).toEqual([
      ["packs/rules", "Skillwright Rules", "JournalEntry", "OBSERVER"],
      ["packs/tiny-game-skills", "Tiny Game Skills", "Item", "OBSERVER"],
      ["packs/tiny-game-weapons", "Tiny Game Weapons", "Item", "OBSERVER"],
      ["packs/tiny-game-actors", "Tiny Game Actors", "Actor", "NONE"],
    ]);
    expect(packFolders).toMatchObject([
      { name: "Tiny Game", packs: ["tiny-game-skills", "tiny-game-weapons", "tiny-game-actors"] },
    ]);
  });

  it("comes with a template of every actor's and item's defaults", () => {
    expect(typeTemplate(models)).toEqual({
      Actor: { types: ["tinyCharacter", "tinyNpc"], tinyCharacter: { notes: "" }, tinyNpc: { notes: "" } },
      Item: { types: ["tinyThing"], tinyThing: { key: "", source: "author", ranks: 0, description: "", uses: [] } },
    });
  });
});

describe("compiled packs", () => {
  async function compile(packs, dist = folderWith()) {
    await writePacks(packs, dist);
    return path.join(dist, "skillwright/packs");
  }

  it("hold embedded documents under Foundry's keys", async () => {
    const extracted = folderWith();
    await extractPack(path.join(await compile(read().packs), "tiny-game-actors"), extracted);
    const actors = Object.values(contentsOf(extracted)).map((json) => JSON.parse(json));
    const dagger = actors.find((actor) => actor.name === "Hero").items[1];
    expect(dagger.effects[0]._key).toBe(
      `!actors.items.effects!tinyActorHero000.${dagger._id}.${dagger.effects[0]._id}`,
    );
  });

  it("are the same bytes every time", async () => {
    const [first, second] = [await compile(read().packs), await compile(read().packs)];
    expect(listFiles(first)).toContain("rules/CURRENT");
    expect(readFolder(second)).toEqual(readFolder(first));
  });

  it("follow a change to the sources, and go when their source goes", async () => {
    const dist = folderWith();
    await compile(read().packs, dist);
    const packs = read(edit(SKILLS, "name: Swim", "name: Dive")).packs.slice(0, 2);
    const folder = await compile(packs, dist);
    expect(fs.readdirSync(folder)).toEqual(["rules", "tiny-game-skills"]);
    expect(readFolder(folder)).toEqual(readFolder(await compile(packs)));
  });
});
