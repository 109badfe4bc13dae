import * as v from "valibot";
import { requireCoins } from "../core/money.ts";
import { type Details, RuleError } from "../core/problems.ts";
import { additionsSchema, type Fault, type Game, GAME_FORMAT, shaped } from "./schema.ts";
import { readGame } from "./validate.ts";

export const CAMPAIGN_FORMAT = 1;
export const FILE_LIMITS = { bytes: 2 ** 21, depth: 16 } as const;

const id = v.pipe(v.string(), v.regex(/^[a-zA-Z\d]{1,60}$/));
const text = (most: number) => v.pipe(v.string(), v.maxLength(most));
const upTo = <Entry extends v.GenericSchema>(most: number, entry: Entry) =>
  v.optional(v.pipe(v.array(entry), v.maxLength(most)), []);
const byId = <Entry extends v.GenericSchema>(entry: Entry) =>
  v.optional(v.pipe(v.record(id, entry), v.maxEntries(200)), {});
const amount = v.pipe(v.number(), v.integer(), v.minValue(-99), v.maxValue(99));

/** A picture elsewhere on the web would tell its owner of everyone who sees it. */
const picture = v.fallback(v.optional(v.pipe(text(300), v.regex(/^\w[\w\-/%]*\.(svg|webp|png|jpe?g)$/))), undefined);

/** An effect loses any flag of a module's, since some modules run what they find there. */
const effect = v.object({
  name: text(200),
  img: picture,
  disabled: v.optional(v.boolean()),
  transfer: v.optional(v.boolean()),
  statuses: upTo(20, id),
  changes: upTo(
    50,
    v.object({ key: v.pipe(text(200), v.regex(/^system\./)), mode: v.picklist([1, 2, 3, 4, 5]), value: text(200) }),
  ),
  flags: v.optional(v.object({ skillwright: v.optional(v.object({ tickBox: v.optional(v.boolean()) })) })),
});

const item = v.object({
  name: v.pipe(text(200), v.minLength(1)),
  type: text(100),
  img: picture,
  system: v.record(v.string(), v.unknown()),
  effects: upTo(20, effect),
  isSecret: v.optional(v.boolean()),
});

const campaignSchema = v.strictObject({
  campaign: v.literal(CAMPAIGN_FORMAT),
  games: upTo(20, v.unknown()),
  houseRules: byId(additionsSchema),
  skills: byId(v.pipe(v.array(item), v.maxLength(1000))),
  items: upTo(2000, item),
  takenOff: upTo(2000, text(200)),
  conditions: upTo(
    200,
    v.object({
      id,
      name: v.optional(text(80)),
      img: picture,
      disables: v.optional(v.boolean()),
      isOff: v.optional(v.boolean()),
      modifiers: byId(
        v.partial(v.object({ attacks: amount, checks: amount, againstClose: amount, againstRanged: amount })),
      ),
    }),
  ),
  currency: v.optional(
    v.object({
      coins: upTo(
        6,
        v.object({ name: text(40), worth: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(1e6)) }),
      ),
      weightUnit: v.optional(text(20), ""),
      carryLimit: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e6)), 0),
    }),
  ),
  settings: byId(v.unknown()),
});

export type Campaign = Omit<v.InferOutput<typeof campaignSchema>, "games"> & { games: Game[] };
export type CampaignItemData = Campaign["items"][number];

function refuse(code: string, details: Details = {}): never {
  throw new RuleError(code, details, `The file cannot be read (${code}).`);
}

function requireShallow(value: unknown, depth = 0): void {
  if (depth > FILE_LIMITS.depth) refuse("fileTooDeep", { limit: FILE_LIMITS.depth });
  if (value instanceof Object) for (const inner of Object.values(value)) requireShallow(inner, depth + 1);
}

export function requireSmallFile(bytes: number): void {
  if (bytes > FILE_LIMITS.bytes) refuse("fileTooLarge", { megabytes: FILE_LIMITS.bytes / 2 ** 20 });
}

function parsed(json: string): Record<string, unknown> {
  requireSmallFile(json.length);
  let data: unknown;
  try {
    data = JSON.parse(json.replace(/^\ufeff/, ""), (name, value: unknown) =>
      name === "__proto__" ? undefined : value,
    );
  } catch (error) {
    refuse(error instanceof RangeError ? "fileTooDeep" : "notJson", { limit: FILE_LIMITS.depth });
  }
  requireShallow(data);
  const { format, campaign } = Object.assign<Record<string, unknown>, unknown>({}, data);
  if (typeof (campaign ?? format) !== "number") refuse("notOurFile");
  if (Number(campaign) > CAMPAIGN_FORMAT || Number(format) > GAME_FORMAT) refuse("newerFile");
  return campaign ? { ...(data as object) } : { campaign: CAMPAIGN_FORMAT, games: [data] };
}

/** Reads a campaign's file, or that of one game, from untrusted text. There is a `value` only if nothing is wrong. */
export function readCampaign(json: string): { value?: Campaign; faults: Fault[] } {
  try {
    const { value, faults } = shaped(campaignSchema, parsed(json));
    if (!value) return { faults };
    if (value.currency?.coins.length) requireCoins(value.currency.coins);
    const read = value.games.map(readGame);
    const ids = read.map((game) => game.value?.id);
    const inGames = read.flatMap(({ value: game, faults: own }, place) => {
      const twice =
        game && ids.indexOf(game.id) < place
          ? [{ path: "id", error: new RuleError("nameTwice", { name: game.id }, "Two games share an id.") }]
          : [];
      return [...own, ...twice].map((fault) => ({ ...fault, path: `games.${place}.${fault.path}` }));
    });
    return inGames.length
      ? { faults: inGames }
      : { value: { ...value, games: read.flatMap((game) => game.value ?? []) }, faults: [] };
  } catch (error) {
    if (error instanceof RuleError) return { faults: [{ path: "", error }] };
    throw error;
  }
}
