import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { remove } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";

export function requireBuilt(system: string): void {
  if (fs.existsSync(path.join(system, "system.json"))) return;
  throw new InputError(`${system} has no system.json, so it is not a built system. "npm run build" makes one.`);
}

/** Someone who cloned the project straight into Data/systems would lose their work. */
function refuseWorkingCopy(target: string): void {
  const isSources = [".git", "package.json"].some((name) => fs.existsSync(path.join(target, name)));
  if (!isSources || fs.lstatSync(target).isSymbolicLink()) return;
  throw new InputError(`${target} holds a project's sources, not an installed system. Move it elsewhere first.`);
}

function swap(fresh: string, target: string, old: string): void {
  const hadOld = fs.lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  if (hadOld) fs.renameSync(target, old);
  try {
    fs.renameSync(fresh, target);
  } catch (error) {
    if (hadOld) fs.renameSync(old, target);
    throw error;
  }
}

/** Prepares the new system beside the old and then swaps them by renaming, so a failure leaves the old one whole. */
function replaceSystem(systems: string, prepare: (fresh: string) => void): string {
  const target = path.join(systems, SYSTEM_ID);
  refuseWorkingCopy(target);
  let work: string | undefined;
  try {
    fs.mkdirSync(systems, { recursive: true });
    work = fs.mkdtempSync(path.join(systems, `.${SYSTEM_ID}-`));
    prepare(path.join(work, "new"));
    swap(path.join(work, "new"), target, path.join(work, "old"));
  } catch (error) {
    const stranded = work && fs.existsSync(path.join(work, "old")) ? path.join(work, "old") : undefined;
    if (work && !stranded) remove(work);
    const state = stranded ? `The old copy is whole, in ${stranded}.` : "Nothing was changed.";
    const advice = "If Foundry is running, close it and try again.";
    throw new InputError(`Could not write ${target}: ${messageOf(error)}\n${state} ${advice}`, { cause: error });
  }
  remove(work);
  return target;
}

/** Copies the built system to `<systems>/skillwright` and returns that path. */
export function installSystem(system: string, systems: string): string {
  requireBuilt(system);
  return replaceSystem(systems, (fresh) => fs.cpSync(fs.realpathSync(system), fresh, { recursive: true }));
}

/** Makes `<systems>/skillwright` a link to the built system. A junction needs no special rights on Windows. */
export function linkSystem(system: string, systems: string): string {
  return replaceSystem(systems, (fresh) => fs.symlinkSync(system, fresh, "junction"));
}
