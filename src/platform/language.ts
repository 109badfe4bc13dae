import type actions from "../../lang/en/actions.json";
import type browser from "../../lang/en/browser.json";
import type checks from "../../lang/en/checks.json";
import type combat from "../../lang/en/combat.json";
import type common from "../../lang/en/common.json";
import type effects from "../../lang/en/effects.json";
import type encounters from "../../lang/en/encounters.json";
import type harm from "../../lang/en/harm.json";
import type history from "../../lang/en/history.json";
import type lists from "../../lang/en/lists.json";
import type map from "../../lang/en/map.json";
import type npcs from "../../lang/en/npcs.json";
import type requests from "../../lang/en/requests.json";
import type sheets from "../../lang/en/sheets.json";
import type trade from "../../lang/en/trade.json";
import type welcome from "../../lang/en/welcome.json";
import type workshop from "../../lang/en/workshop.json";

type SharedFile =
  | typeof trade
  | typeof browser
  | typeof encounters
  | typeof map
  | typeof actions
  | typeof checks
  | typeof combat
  | typeof common
  | typeof effects
  | typeof harm
  | typeof history
  | typeof lists
  | typeof npcs
  | typeof requests
  | typeof sheets
  | typeof welcome
  | typeof workshop;

/** The dotted path to each text in a group of words. */
export type KeysOf<Words> = Words extends object
  ? {
      [Name in keyof Words & string]: Words[Name] extends string ? Name : `${Name}.${KeysOf<Words[Name]>}`;
    }[keyof Words & string]
  : never;

/** Each ruleset adds the type of its English file here, under its id. */
export interface LanguageFiles {
  shared: SharedFile;
}

export type KnownRuleset = Exclude<keyof LanguageFiles, "shared">;

/** A ruleset's own words: what its English file holds under `SKILLWRIGHT.<id>`. */
export type RulesetWords<File, Id extends string> = File extends { SKILLWRIGHT: Record<Id, infer Words> }
  ? Words
  : never;

/** The keys of a ruleset's own words, without its id. */
export type RulesetKey<Id extends KnownRuleset = KnownRuleset> = {
  [Each in Id]: KeysOf<RulesetWords<LanguageFiles[Each], Each>>;
}[Id];

export type SharedKey = KeysOf<SharedFile["SKILLWRIGHT"]>;

declare const fromData: unique symbol;

/** A key that the compiler cannot check. Only `keyFromData` makes one. */
export type DataKey = string & { readonly [fromData]: true };

type EnglishKey = KeysOf<LanguageFiles[keyof LanguageFiles]["SKILLWRIGHT"]>;

/** A key under `SKILLWRIGHT.` in any English file. */
export type TextKey = EnglishKey | DataKey;

/** A shared key or one of that ruleset's own. For an id that is not known, one of any ruleset's. */
export type TermKey<Id extends string = string> =
  SharedKey | RulesetKey<Id extends KnownRuleset ? Id : KnownRuleset> | DataKey;

type After<Key, Group extends string> = Key extends `${Group}.${infer Rest}` ? Rest : never;

/** What may follow a group's name in a key: `KeyIn<"Grade">` has "success". */
export type KeyIn<Group extends string> = After<EnglishKey, Group>;

type Plural<Key> = Key extends `${infer Group}.one` ? (`${Group}.other` extends EnglishKey ? Group : never) : never;

/** A group of plural forms. */
export type PluralKey = Plural<EnglishKey> | DataKey;

/** `Object.keys` for an object literal, whose names are then known well enough to build a key from. */
export function keysOf<Name extends string>(record: Record<Name, unknown>): Name[] {
  return Object.keys(record) as Name[];
}

/** For a key that comes from stored data or from a module's ruleset, and so is in no file that we compile. */
export function keyFromData(key: string): DataKey {
  return key as DataKey;
}
