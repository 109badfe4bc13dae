import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { findSystemsFolder } from "../../tools/cli/data-folder.ts";
import { installSystem, linkSystem } from "../../tools/cli/install.ts";
import { contentsOf, folderWith } from "./folders.ts";

const MANIFEST = { id: "skillwright", version: "2.0.0", esmodules: ["main.mjs"], packs: [{ path: "packs/rules" }] };
const NEW = { "main.mjs": "new", "packs/rules/CURRENT": "new", "system.json": JSON.stringify(MANIFEST) };
const OLD = {
  "other/system.json": "other",
  "skillwright/packs/rules/000005.ldb": "old",
  "skillwright/system.json": "old",
};

afterEach(() => vi.restoreAllMocks());

describe("finding Foundry's data", () => {
  const find = (home, given?, platform = "linux", env = {}) =>
    path.relative(home, findSystemsFolder(given, { platform, home, env })).replaceAll(path.sep, "/");

  it.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ])("on %s looks in %s", (platform, folder) => {
    expect(find(folderWith({ [`${folder}/Data/`]: "" }), undefined, platform)).toBe(`${folder}/Data/systems`);
  });

  it.each([
    ["win32", "LOCALAPPDATA", "moved"],
    ["linux", "XDG_DATA_HOME", "moved"],
    ["darwin", "FOUNDRY_VTT_DATA_PATH", "moved/FoundryVTT"],
  ])("on %s honours %s", (platform, variable, value) => {
    const home = folderWith({ "moved/FoundryVTT/Data/": "" });
    expect(find(home, undefined, platform, { [variable]: path.join(home, value) })).toBe(
      "moved/FoundryVTT/Data/systems",
    );
  });

  it("follows the options file to data that was moved", () => {
    const moved = folderWith({ "Data/": "" });
    const options = JSON.stringify({ dataPath: moved });
    const home = folderWith({ "FoundryVTT/Config/options.json": options, "FoundryVTT/Data/": "" });
    expect(findSystemsFolder(undefined, { platform: "linux", home, env: {} })).toBe(path.join(moved, "Data/systems"));
  });

  it.each(["~/My Games", "~/My Games/", "~/My Games/Data", "~/My Games/Data/systems/"])("takes %s", (given) => {
    expect(find(folderWith({ "My Games/Data/systems/": "" }), given)).toBe("My Games/Data/systems");
  });

  it("says what is wrong with a folder, or where it looked", () => {
    const home = folderWith({ "Pictures/": "" });
    expect(() => find(home, "~/Nowhere")).toThrow(/Nowhere is not a folder/);
    expect(() => find(home, "~/Pictures")).toThrow(/Pictures has no Data folder/);
    expect(() => find(home)).toThrow(path.join(home, ".local/share/FoundryVTT/Data"));
  });
});

describe("installing", () => {
  it("replaces the old copy and nothing else", () => {
    const systems = folderWith(OLD);
    expect(contentsOf(installSystem(folderWith(NEW), systems))).toEqual(NEW);
    expect(fs.readdirSync(systems)).toEqual(["other", "skillwright"]);
    expect(contentsOf(path.join(systems, "other"))).toEqual({ "system.json": "other" });
  });

  it("makes the systems folder of a new Foundry", () => {
    expect(contentsOf(installSystem(folderWith(NEW), path.join(folderWith(), "systems")))).toEqual(NEW);
  });

  function failRenames(...failing) {
    const rename = fs.renameSync;
    let count = 0;
    vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
      if (failing.includes(++count)) throw new Error("no luck");
      rename(from, to);
    });
  }

  function failHalfwayThroughCopy() {
    vi.spyOn(fs, "cpSync").mockImplementation((_from, to) => {
      fs.mkdirSync(to);
      throw new Error("no luck");
    });
  }

  it.each([
    ["copying", failHalfwayThroughCopy],
    ["moving the old copy aside", () => failRenames(1)],
    ["moving the new copy in", () => failRenames(2)],
  ])("leaves the old copy whole when %s fails", (_step, sabotage) => {
    const [system, systems] = [folderWith(NEW), folderWith(OLD)];
    sabotage();
    expect(() => installSystem(system, systems)).toThrow(/no luck\nNothing was changed/);
    expect(contentsOf(systems)).toEqual(OLD);
    expect(fs.readdirSync(systems)).toEqual(["other", "skillwright"]);
  });

  it("keeps the old copy, and says where, when it can't even be put back", () => {
    const [system, systems] = [folderWith(NEW), folderWith(OLD)];
    failRenames(2, 3);
    expect(() => installSystem(system, systems)).toThrow(/The old copy is whole, in .*old\./);
    expect(Object.values(contentsOf(systems)).sort()).toEqual([
      "new",
      "new",
      "old",
      "old",
      "other",
      NEW["system.json"],
    ]);
  });

  it("replaces a link without touching what it points to", () => {
    const [linked, systems] = [folderWith({ ...NEW, "package.json": "mine" }), folderWith(OLD)];
    expect(fs.realpathSync(linkSystem(linked, systems))).toBe(linked);
    const target = installSystem(folderWith(NEW), systems);
    expect(fs.lstatSync(target).isSymbolicLink()).toBe(false);
    expect(contentsOf(linked)).toEqual({ ...NEW, "package.json": "mine" });
  });

  it("doesn't follow a link inside the old copy", () => {
    const [art, systems] = [folderWith({ "map.png": "mine" }), folderWith(OLD)];
    fs.symlinkSync(art, path.join(systems, "skillwright/art"), "junction");
    vi.spyOn(console, "warn").mockReturnValue();
    installSystem(folderWith(NEW), systems);
    expect(contentsOf(art)).toEqual({ "map.png": "mine" });
    expect(fs.realpathSync(path.join(systems, "skillwright/art"))).toBe(art);
  });

  it("keeps the files that a user added, and names them", () => {
    const mine = { "skillwright/maps/inn.png": "inn", "skillwright/packs/rules/notes.txt": "notes" };
    const warn = vi.spyOn(console, "warn").mockReturnValue();
    const target = installSystem(folderWith(NEW), folderWith({ ...OLD, ...mine }));
    expect(contentsOf(target)).toEqual({ ...NEW, "maps/inn.png": "inn", "packs/rules/notes.txt": "notes" });
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^Kept .*\n {2}maps\n {2}packs.rules.notes\.txt$/)]]);
  });

  it.each([
    ["a link", linkSystem, "skillwright/inn.png", /Move them elsewhere first:\n {2}inn\.png/],
    ["a file of the new version", installSystem, "skillwright/main.mjs/inn.png", /main\.mjs has a name that/],
  ])("doesn't put %s over a user's file", (_what, install, file, cause) => {
    const systems = folderWith({ ...OLD, [file]: "mine" });
    expect(() => install(folderWith(NEW), systems)).toThrow(cause);
    expect(contentsOf(systems)).toEqual({ ...OLD, [file]: "mine" });
  });

  it.each([
    ["is cut short", "{ half", /system\.json: .*JSON/],
    ["is no object", "null", /system\.json/],
    ["is another system's", JSON.stringify({ ...MANIFEST, id: "other" }), /id is not "skillwright"/],
    ["has no version", JSON.stringify({ ...MANIFEST, version: undefined }), /no version/],
    ["names an unbuilt script", JSON.stringify({ ...MANIFEST, esmodules: ["gone.mjs"] }), /lacks gone\.mjs/],
    ["names an unbuilt pack", JSON.stringify({ ...MANIFEST, packs: [{ path: "packs" }] }), /lacks packs.CURRENT/],
  ])("leaves the old copy whole when the manifest %s", (_fault, manifest, cause) => {
    const systems = folderWith(OLD);
    expect(() => installSystem(folderWith({ ...NEW, "system.json": manifest }), systems)).toThrow(cause);
    expect(contentsOf(systems)).toEqual(OLD);
  });

  it("replaces a copy that has a read-only folder, and leaves nothing behind", () => {
    const systems = folderWith(OLD);
    fs.chmodSync(path.join(systems, "skillwright/packs/rules"), 0o555);
    expect(contentsOf(installSystem(folderWith(NEW), systems))).toEqual(NEW);
    expect(fs.readdirSync(systems)).toEqual(["other", "skillwright"]);
  });

  it("says where the old copy is when it can't be removed", () => {
    const [system, systems] = [folderWith(NEW), folderWith(OLD)];
    const warn = vi.spyOn(console, "warn").mockReturnValue();
    vi.spyOn(fs, "rmSync").mockImplementationOnce(() => {
      throw new Error("no luck");
    });
    expect(contentsOf(installSystem(system, systems))).toEqual(NEW);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/Could not remove .*\.skillwright-.*no luck/)]]);
  });

  it("refuses to replace a clone of the project, or to install what isn't built", () => {
    const systems = folderWith({ "skillwright/.git/HEAD": "mine" });
    expect(() => installSystem(folderWith(NEW), systems)).toThrow(/holds a project's sources/);
    expect(() => installSystem(folderWith(), systems)).toThrow(/npm run build/);
    expect(contentsOf(systems)).toEqual({ "skillwright/.git/HEAD": "mine" });
  });
});
