import type { PendingStep } from "../history/steps.ts";
import type { Named } from "../table/secrets.ts";
import type { CardTarget, RolledAttack } from "./attack.ts";
import type { Tone } from "./check-rules.ts";
import type { Harm, HarmRow } from "./harm.ts";
import type { RulesetTypes } from "./types.ts";

/** What the GM has changed since the roll. The dice stay, and are resolved again. */
export interface Corrections<Types extends RulesetTypes = RulesetTypes> {
  /** Null takes the target number away. */
  target?: number | null;
  secret?: boolean;
  modifier?: number;
  /** Fields of the engine's check. */
  check?: Partial<Types["check"]>;
  targets?: CardTarget[];
  /** Those who had been harmed when the attack was aimed elsewhere. */
  dropped?: (Named & { uuid: string })[];
  /** Changes with each correction, so that what was applied before it can be told from what was applied since. */
  revision?: number;
}

/** The dice resolved against one target number. */
export interface Grading<Types extends RulesetTypes = RulesetTypes> {
  target: number | null;
  check: Types["check"];
  result: Types["result"];
}

export interface TargetGrading<Types extends RulesetTypes = RulesetTypes> extends Grading<Types> {
  defender: CardTarget;
  harm: Harm | null;
}

export interface CardButton {
  /** Unique on its card. */
  id: string;
  label: string;
  icon: string;
  run(event: MouseEvent): unknown;
}

/** A check's card, as its ruleset may read it. */
export interface GradedCard<Types extends RulesetTypes = RulesetTypes> {
  readonly parent: ChatMessage.Implementation;
  /** The uuid of the actor that rolled. */
  readonly actor: string;
  readonly speakerName: string;
  readonly key: string;
  readonly attack: RolledAttack<Types["profile"]> | null;
  readonly extra: Types["extra"];
  readonly corrections: Corrections<Types> | null;
  readonly targetNumber: number | null;
  readonly grading: Grading<Types>;
  readonly targetGradings: TargetGrading<Types>[];
  correct(corrections: Corrections<Types>): Promise<void>;
}

/** A ruleset's additions to the check card. */
export interface CardParts<Types extends RulesetTypes = RulesetTypes> {
  /** Takes the place of the grade, as when a spell fails whatever its attack rolled. */
  verdict?(card: GradedCard<Types>): { label: string; tone: Tone } | undefined;
  /** Whether what was tried comes about, where the grade does not say, as with a spell that strains its caster. */
  works?(card: GradedCard<Types>): boolean | undefined;
  /** Harm beside that of an attack on its targets, such as what a spell costs its caster. */
  harmRows?(card: GradedCard<Types>): HarmRow[];
  /** Steps of its own that a regrade has put out of date, as they should now be. */
  correctedSteps?(card: GradedCard<Types>): PendingStep[];
  buttons?(card: GradedCard<Types>): CardButton[];
  /** Translated lines under the dice. */
  notes?(card: GradedCard<Types>): string[];
}
