import type { Outcome } from "../engine/core/mechanic.ts";

/**
 * The types that a ruleset's parts must agree on. Each ruleset narrows them once, and passes the result to
 * `defineRuleset`. Shared code works with these wide ones.
 */
export interface RulesetTypes {
  id: string;
  /** What its English file holds under `SKILLWRIGHT.<id>`. */
  words: object;
  /** The data model of its characters and NPCs. Its schema gives the bonus keys and the paths of changes. */
  actor: object;
  /** What its mechanic is given, and what it gives back. */
  check: object;
  result: Outcome;
  /** The names of its own options for a check. */
  option: string;
  /** What a card keeps of a weapon or a spell. */
  profile: object;
  /** Whatever else it keeps on a check's card. */
  extra: object;
}

export type GradeOf<Types extends RulesetTypes> = NonNullable<Types["result"]["grade"]>;
