import fs from "node:fs";
import path from "node:path";
import { InputError, messageOf } from "../errors.ts";
import { remove } from "../files.ts";
import { SYSTEM_ID } from "../paths.ts";
import { addedFiles } from "./added-files.ts";
import { requireBuilt } from "./built-system.ts";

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

/** Nothing can be put into a read-only folder or deleted from it. Links are not followed. */
function makeWritable(folder: string): void {
  fs.chmodSync(folder, fs.statSync(folder).mode | 0o700);
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(path.join(folder, entry.name));
  }
}

function clearAway(work: string): void {
  try {
    makeWritable(work);
    remove(work);
  } catch (error) {
    console.warn(`Could not remove ${work} (${messageOf(error)}). It is no longer needed, so you can delete it.`);
  }
}

/** Prepares the new system beside the old and then swaps them by renaming, so a failure leaves the old one whole. */
function replaceSystem(systems: string, prepare: (fresh: string, target: string) => void): string {
  const target = path.join(systems, SYSTEM_ID);
  refuseWorkingCopy(target);
  let work: string | undefined;
  try {
    fs.mkdirSync(systems, { recursive: true });
    work = fs.mkdtempSync(path.join(systems, `.${SYSTEM_ID}-`));
    prepare(path.join(work, "new"), target);
    swap(path.join(work, "new"), target, path.join(work, "old"));
  } catch (error) {
    const stranded = work && fs.existsSync(path.join(work, "old")) ? path.join(work, "old") : undefined;
    if (work && !stranded) clearAway(work);
    const state = stranded ? `The old copy is whole, in ${stranded}.` : "Nothing was changed.";
    const advice = "If Foundry is running, close it and try again.";
    throw new InputError(`Could not write ${target}: ${messageOf(error)}\n${state} ${advice}`, { cause: error });
  }
  clearAway(work);
  return target;
}

const listed = (files: string[]): string => files.map((file) => `\n  ${file}`).join("");

/** Copies the built system to `<systems>/skillwright` and returns that path. What a user added there stays. */
export function installSystem(system: string, systems: string): string {
  requireBuilt(system);
  let kept: string[] = [];
  const installed = replaceSystem(systems, (fresh, target) => {
    kept = addedFiles(target, system);
    fs.cpSync(fs.realpathSync(system), fresh, { recursive: true });
    makeWritable(fresh);
    for (const file of kept) {
      fs.cpSync(path.join(target, file), path.join(fresh, file), { recursive: true, verbatimSymlinks: true });
    }
  });
  if (kept.length) console.warn(`Kept these in ${installed}, though they are no part of this version:${listed(kept)}`);
  return installed;
}

/** Makes `<systems>/skillwright` a link to the built system. A junction needs no special rights on Windows. */
export function linkSystem(system: string, systems: string): string {
  return replaceSystem(systems, (fresh, target) => {
    const added = addedFiles(target, system);
    if (added.length)
      throw new Error(`A link would take the place of these. Move them elsewhere first:${listed(added)}`);
    fs.symlinkSync(system, fresh, "junction");
  });
}
