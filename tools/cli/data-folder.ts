import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { asData } from "../data.ts";
import { InputError } from "../errors.ts";
import { readJson } from "../files.ts";

export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
}

const HOW_TO_FIND = `Foundry shows it as "User Data Path" in its Application Configuration.`;

function isFolder(folder: string): boolean {
  return fs.existsSync(folder) && fs.statSync(folder).isDirectory();
}

function usualFolders({ platform, env, home }: Machine): string[] {
  const inside = (...parents: string[]) => parents.map((parent) => path.join(parent, "FoundryVTT"));
  if (platform === "win32") return inside(env.LOCALAPPDATA ?? path.join(home, "AppData", "Local"));
  if (platform === "darwin") return inside(path.join(home, "Library", "Application Support"));
  return inside(env.XDG_DATA_HOME ?? path.join(home, ".local", "share"), home);
}

/** When the data has been moved, the options file in the usual folder says where to. */
function followOptions(folder: string): string {
  const options = path.join(folder, "Config", "options.json");
  if (!fs.existsSync(options)) return folder;
  const { dataPath } = asData(readJson("", options), options);
  return typeof dataPath === "string" && dataPath ? dataPath : folder;
}

/** People give the user data folder, its Data folder or Data/systems. */
function namedDataFolder(given: string, home: string): string {
  const folder = path.resolve(given.replace(/^~(?=$|[\\/])/, () => home));
  if (!isFolder(folder)) throw new InputError(`${folder} is not a folder. ${HOW_TO_FIND}`);
  const candidates = [path.join(folder, "Data"), folder, folder.replace(/[\\/]systems$/i, "")];
  const data = candidates.find((candidate) => /^data$/i.test(path.basename(candidate)) && isFolder(candidate));
  if (!data) throw new InputError(`${folder} has no Data folder, so it is not Foundry's data folder. ${HOW_TO_FIND}`);
  return data;
}

function usualDataFolder(machine: Machine): string {
  const candidates = usualFolders(machine).map((folder) => path.join(followOptions(folder), "Data"));
  const data = candidates.find(isFolder);
  if (data) return data;
  throw new InputError(
    `Found no Foundry data at ${candidates.join(" or ")}.\nGive its folder as an argument. ${HOW_TO_FIND}`,
  );
}

/** Foundry's `Data/systems`: under the folder given, or else where Foundry keeps it on this machine. */
export function findSystemsFolder(
  given: string | undefined,
  machine: Machine = { platform: process.platform, env: process.env, home: os.homedir() },
): string {
  const named = given ?? machine.env.FOUNDRY_VTT_DATA_PATH;
  return path.join(named ? namedDataFolder(named, machine.home) : usualDataFolder(machine), "systems");
}
