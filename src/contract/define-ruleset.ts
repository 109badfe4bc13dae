import { withCommonColumns } from "../engine/core/columns.ts";
import type { Data } from "../platform/documents.ts";
import type { KeysOf, SharedKey } from "../platform/language.ts";
import { withHouseLadder } from "./additions.ts";
import { ALL_RULESETS } from "./campaign.ts";
import { LIST_KINDS, type Ruleset } from "./ruleset.ts";
import type { GradeOf, RulesetTypes } from "./types.ts";

const DEFAULTS = {
  reservedKeys: ["initiative"],
  passiveKeys: [],
  charactersHoldAllSkills: true,
  settings: [],
  statuses: [],
  disablingStatuses: [],
  authorsConditions: [],
  activities: [],
  card: {},
  listColumns: withCommonColumns({ skills: [], weapons: [], armour: [] }),
  editors: [],
  skillSets: [],
} satisfies Partial<Ruleset>;

type Optional = keyof typeof DEFAULTS;

/** The words that shared code will ask the ruleset for, and that neither it nor the shared files have. */
type MissingWords<Types extends RulesetTypes> = Exclude<
  "name" | "dice" | "suits" | `Grade.${GradeOf<Types>}`,
  KeysOf<Types["words"]> | SharedKey
>;

export type RulesetDefinition<Types extends RulesetTypes> = Omit<Ruleset<Types>, Optional> &
  Partial<Pick<Ruleset<Types>, Optional>> &
  ([MissingWords<Types>] extends [never] ? unknown : { missingWords: MissingWords<Types> });

const KINDS = ["actors.character", "actors.npc", ...LIST_KINDS.map((kind) => `items.${kind}`)];
const MECHANIC = ["startingDice", "extraDiceDue", "markDice", "resolve", "odds", "isSuccess"];

/** The paths that a definition must fill, by what each holds. */
const REQUIRED = {
  string: [...KINDS.map((kind) => `${kind}.type`), "rules.targetNumberField"],
  number: ["rules.targetNumberRange.min", "rules.targetNumberRange.max"],
  object: ["rules.mechanic.grades", "rules.tones"],
  function: [
    ...KINDS.map((kind) => `${kind}.model`),
    ...MECHANIC.map((name) => `rules.mechanic.${name}`),
    ...["actors.sheet", "rules.Roll.fromCheck", "rules.score", "rules.describeTargetNumber", "rules.harm"],
  ],
};

function valueAt(definition: unknown, path: string): unknown {
  return path.split(".").reduce((holder, name) => (holder as Data | null | undefined)?.[name], definition);
}

/** A module in plain JavaScript has no compiler, and would otherwise fail in the middle of a game. */
function faultsIn(ruleset: Ruleset): string[] {
  const id = valueAt(ruleset, "id");
  if (typeof id !== "string" || !/^[a-z][a-zA-Z\d]*$/.test(id) || id === ALL_RULESETS) {
    return [`id must be a word in camelCase other than "${ALL_RULESETS}"`];
  }
  const missing = Object.entries(REQUIRED).flatMap(([kind, paths]) =>
    paths.filter((path) => typeof valueAt(ruleset, path) !== kind).map((path) => `${path} must be of type ${kind}`),
  );
  // A ladder may be a getter that reads a setting, and the settings are not registered yet.
  if (!missing.length && !("ladder" in ruleset.rules)) return ["rules.ladder is missing"];
  if (missing.length) return missing;
  const { mechanic, tones } = ruleset.rules;
  return mechanic.grades.filter((grade) => !(grade in tones)).map((grade) => `rules.tones lacks "${grade}"`);
}

/** Checks that a ruleset's parts fit together, and fills in what it leaves out. */
export function defineRuleset<Types extends RulesetTypes = never>(
  definition: RulesetDefinition<NoInfer<Types>>,
): Ruleset {
  const whole: object = { ...DEFAULTS, ...definition };
  // Shared code passes each ruleset only what that ruleset has made, so it can do without the narrow types.
  const ruleset = whole as Ruleset;
  const faults = faultsIn(ruleset);
  if (faults.length) throw new TypeError(`The ruleset "${ruleset.id}" cannot be defined: ${faults.join("; ")}.`);
  return { ...ruleset, rules: withHouseLadder(ruleset) };
}
