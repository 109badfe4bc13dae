import type { Page } from "playwright-core";
import { PSEUDO_LANGUAGE } from "../../../preview/client/core/pseudo-language.ts";
import { RULESETS } from "../../support/rulesets.ts";
import { openTable } from "../../support/table.ts";
import { faultsOf, LONG_NAME, savePictures } from "./inspector.ts";
import { rulesetTour } from "./ruleset-tour.ts";
import { sharedTour } from "./shared-tour.ts";

/** Two files walk a half each, so that two workers can share the tour. */
export const HALVES = [RULESETS.slice(0, 3), [...RULESETS.slice(3), "shared"]];

export const WALK_TIMEOUT = 240_000;

/** Names a folder that gets pictures of each sight. */
const SHOTS = process.env.LOOK_SHOTS;

export const openLookTable = () => openTable({ empty: true, painted: true, lang: PSEUDO_LANGUAGE });

/** Walks a ruleset's tour or the shared one, and gives each fault with the place where it first showed. */
export async function faultsOnTour(
  page: Page,
  id: string,
  tour = id === "shared" ? sharedTour(page, LONG_NAME) : rulesetTour(page, id, LONG_NAME),
) {
  const places = new Map<string, string>();

  for await (const { name, element } of tour) {
    if (SHOTS) await savePictures(element, SHOTS, `${id} ${name}`);
    for (const fault of await faultsOf(element)) if (!places.has(fault)) places.set(fault, name);
  }
  return Array.from(places, ([fault, name]) => `${name}: ${fault}`);
}
