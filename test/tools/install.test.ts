import fs from "node:fs";
import path from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { findSystemsFolder } from "../../tools/cli/data-folder.ts";
import { installSystem, linkSystem } from "../../tools/cli/install.ts";
import { contentsOf, folderWith } from "./folders.ts";

const NEW = { "packs/rules/CURRENT": "new", "system.json": "new" };
const OLD = { "other/system.json": "other", "skillwright/stale.txt": "old", "skillwright/system.json": "old" };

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
    expect(Object.values(contentsOf(systems)).sort()).toEqual(["new", "new", "old", "old", "other"]);
  });

  it("replaces a link without touching what it points to", () => {
    const [linked, systems] = [folderWith({ "package.json": "mine" }), folderWith(OLD)];
    expect(fs.realpathSync(linkSystem(linked, systems))).toBe(linked);
    const target = installSystem(folderWith(NEW), systems);
    expect(fs.lstatSync(target).isSymbolicLink()).toBe(false);
    expect(contentsOf(linked)).toEqual({ "package.json": "mine" });
  });

  it("doesn't follow a link inside the old copy", () => {
    const [art, systems] = [folderWith({ "map.png": "mine" }), folderWith(OLD)];
    fs.symlinkSync(art, path.join(systems, "skillwright/art"), "junction");
    installSystem(folderWith(NEW), systems);
    expect(contentsOf(art)).toEqual({ "map.png": "mine" });
  });

  it("refuses to replace a clone of the project, or to install what isn't built", () => {
    const systems = folderWith({ "skillwright/.git/HEAD": "mine" });
    expect(() => installSystem(folderWith(NEW), systems)).toThrow(/holds a project's sources/);
    expect(() => installSystem(folderWith(), systems)).toThrow(/npm run build/);
    expect(contentsOf(systems)).toEqual({ "skillwright/.git/HEAD": "mine" });
  });
});
