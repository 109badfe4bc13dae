import { optionalInteger, requireInteger } from "../engine/core/problems.ts";
import { fightVerdict } from "../engine/forecast/verdict.ts";
import { readOptions } from "../forms/options.ts";
import { uuidOf, type Someone } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { FIGHT_COUNTS, forecasterFor, USUAL_FIGHTS, type Group } from "./forecaster.ts";
import { GROUP_SIZES, groupsOf, type SideEntry } from "./sides.ts";

type Member = Someone | { actor: Someone; count: number };

export interface ForecastOptions {
  sides?: readonly (Member | Iterable<Member>)[];
  fights?: number;
  seed?: number;
}

function entryOf(member: Member): SideEntry {
  // A token has an `actor` too, but no `count`.
  if (!member || typeof member === "string" || !("count" in member)) return { uuid: uuidOf(member), count: 1 };
  return { uuid: uuidOf(member.actor), count: requireInteger("count", member.count, GROUP_SIZES) };
}

async function sideOf(given: Member | Iterable<Member>): Promise<Group[]> {
  const entries = (given && typeof given === "object" && Symbol.iterator in given ? [...given] : [given]).map(entryOf);
  const groups = await groupsOf(entries);
  if (groups.length < entries.length) throw new Refusal("Call.nobody");
  return groups;
}

/** For macros: how a fight between two sides will go. */
export async function forecast(given?: ForecastOptions) {
  if (!game.user.isGM) throw new Refusal("Forecast.gmOnly");
  const options = readOptions(given);
  const fights = optionalInteger("fights", options.fights, FIGHT_COUNTS) ?? USUAL_FIGHTS;
  const seed =
    optionalInteger("seed", options.seed, { min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }) ?? 1;
  if (options.sides?.length !== 2) throw new Refusal("Forecast.twoSides");
  const sides = [await sideOf(options.sides[0]), await sideOf(options.sides[1])] as const;
  const figures = await (await forecasterFor(sides)).play(sides, { fights, seed });
  return { ...figures, verdict: fightVerdict(figures) };
}
