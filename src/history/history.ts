import { HAS_EFFECT, HELD, keyOf, type Change, type Field, type Json } from "../engine/core/changes.ts";
import type { Scale } from "../engine/core/damage.ts";
import {
  differencesOf,
  inOrder,
  replay,
  type Difference,
  type Replay,
  type ReplayRules,
  type Step,
} from "../engine/core/history.ts";
import { clamp } from "../engine/core/numbers.ts";
import { placeOldSteps } from "../engine/core/old-steps.ts";
import type { Details, Range } from "../engine/core/problems.ts";
import { storedValue } from "../platform/documents.ts";
import { rangeOfField } from "../platform/fields.ts";
import { recordedModel } from "./recorded.ts";

/** How a row of a card was applied. */
export interface AppliedRow {
  card: string;
  id: string;
  /** What the card offered, and on which track if the ruleset has several. Null once a regrade has made it a miss. */
  offered: number | null;
  track: string;
  /** What was applied: negative for healing. */
  amount: number;
  /** The share of the card's amount, or else the amount that was typed. */
  how: Scale | number;
  /** The card's revision at the time. */
  revision: number;
  /** The card offered an effect too. */
  hasEffect?: boolean;
  isCorrected: boolean;
}

export interface StepDraft {
  changes: Change[];
  /** A step with a code stands in the ledger, in the words under `Ledger.<code>`. */
  code?: string;
  details?: Details;
  /** The id of the activity that made it. */
  activity?: string;
  /** Only a GM may undo it. */
  gmOnly?: boolean;
  row?: AppliedRow | null;
}

export interface HistoryStep extends Step, Required<StepDraft> {
  time: number;
}

/** Keyed by id, so that Foundry merges the steps of two writers and sends only the new one. */
export type StoredSteps = Record<string, Partial<HistoryStep>>;

export const BLANK_STEP = {
  undone: false,
  changes: [],
  starts: [],
  code: "",
  details: {},
  activity: "",
  gmOnly: false,
  row: null,
  time: 0,
} satisfies Partial<HistoryStep>;

/** The same on every client, so that a row which two users apply, or which is undone and applied again, is one step. */
export function rowStepId(card: string, row: string, actorUuid: string): string {
  const actor = /Token\.(\w+)/.exec(actorUuid)?.[1] ?? actorUuid.split(".").at(-1);
  return [card, actor, ...row.split("#").slice(1)].join("-").replaceAll(".", "_");
}

/** What this tab has sent and not yet got back, by the actor's uuid. */
const underWay = new Map<string, StoredSteps[]>();
const histories = new WeakMap<object, History>();

function holderOf(actor: Actor.Implementation, { item }: Field) {
  return item ? actor.items.get(item) : actor;
}

/** A data model with keyed fields, whose entries are stored only once they have been written. */
export interface Keyed {
  unstoredValue(path: string): Json;
}

/** Undefined for a field of an item that has gone. */
export function storedAt(actor: Actor.Implementation, field: Field): Json {
  if (field.path === HAS_EFFECT) return actor.effects.has(field.item ?? "");
  const holder = holderOf(actor, field);
  if (field.path === HELD || !holder) return field.path === HELD ? !!holder : undefined;
  const stored = storedValue(holder, field.path) as Json;
  return stored === undefined ? (holder.system as Partial<Keyed>).unstoredValue?.(field.path) : stored;
}

function storedSteps(actor: Actor.Implementation | null | undefined): StoredSteps {
  return (actor && (storedValue(actor, "system.history") as StoredSteps | undefined)) ?? {};
}

function rulesFor(actor: Actor.Implementation): ReplayRules {
  const ranges = new Map<string, Range | undefined>();
  return {
    rules: recordedModel(actor)?.changeRules ?? [],
    rangeOf(field) {
      if (!ranges.has(keyOf(field))) ranges.set(keyOf(field), rangeOfField(holderOf(actor, field), field.path));
      return ranges.get(keyOf(field));
    },
  };
}

/** All that has happened to an actor, and what follows from it. */
export class History {
  /** Oldest first. */
  readonly steps: HistoryStep[];
  /** Steps from an older world that have only now been given their places, to be saved with the next write. */
  readonly unsaved: StoredSteps;
  readonly #actor: Actor.Implementation;
  readonly #byId: Map<string, HistoryStep>;
  readonly #rules: ReplayRules;
  readonly #replay: Replay;

  constructor(actor: Actor.Implementation, edits: readonly StoredSteps[] = []) {
    this.#actor = actor;
    this.#rules = rulesFor(actor);
    // An unlinked token's data is laid over that of its base actor, whose past is not its own.
    const inherited = storedSteps(actor.token?.baseActor);
    const merged = new Map<string, Partial<HistoryStep>>();
    for (const [id, step] of [storedSteps(actor), ...(underWay.get(actor.uuid) ?? []), ...edits].flatMap(
      Object.entries,
    )) {
      if (!(id in inherited)) merged.set(id, { ...merged.get(id), ...(step as object) });
    }
    const all = Array.from(merged, ([id, step]) => ({ ...BLANK_STEP, order: NaN, ...step, id })).filter(isReadable);
    const old = this.#place(all.filter(({ order }) => Number.isNaN(order)));
    this.unsaved = Object.fromEntries(old.map(({ id, ...step }) => [id, step]));
    this.steps = inOrder([...old, ...all.filter(({ order }) => !Number.isNaN(order))]);
    this.#byId = new Map(this.steps.map((step) => [step.id, step]));
    this.#replay = replay(this.steps, this.#rules);
  }

  #place(old: HistoryStep[]): HistoryStep[] {
    const timeOf = ({ row, time }: HistoryStep) => (row ? (game.messages.get(row.card)?.timestamp ?? 0) : time);
    const oldestFirst = old.toSorted((a, b) => timeOf(a) - timeOf(b));
    const { steps, unexplained } = placeOldSteps(oldestFirst, (field) => storedAt(this.#actor, field), this.#rules);
    const edits = { ...BLANK_STEP, id: `${steps[0]?.id ?? ""}-edits`, order: 0, changes: unexplained };
    return unexplained.length ? [...steps, edits] : steps;
  }

  step(id: string): HistoryStep | undefined {
    return this.#byId.get(id);
  }

  /** The fields that steps have touched, with the values that they should hold. */
  get values() {
    return Array.from(this.#replay.values.values(), (field) => ({ ...field, value: this.valueAt(field) }));
  }

  follows(field: Field): boolean {
    return this.#replay.values.has(keyOf(field));
  }

  /** The field's value once every write under way has arrived. */
  valueAt(field: Field): Json {
    if (!this.follows(field)) return storedAt(this.#actor, field);
    const value = this.#replay.values.get(keyOf(field))?.value;
    return typeof value === "number" ? clamp(value, this.#rules.rangeOf(field) ?? { min: value, max: value }) : value;
  }

  /** How much more has been taken from it than it held, as when two users take the last of something at once. */
  overdraft(field: Field): number {
    return Math.max(0, -Number(this.#replay.values.get(keyOf(field))?.value)) || 0;
  }

  madeBy(id: string): Difference[] {
    return this.#replay.differences.get(id) ?? [];
  }

  /** What these changes would do now, or to fields that have these values. */
  foresee(changes: readonly Change[], valueOf = (field: Field) => this.valueAt(field)): Difference[] {
    return differencesOf(changes, valueOf, this.#rules);
  }
}

/** An owner can store anything here, and other users' clients read it. */
function isReadable({ changes, starts }: HistoryStep): boolean {
  const isList = (value: unknown) => Array.isArray(value) && value.every((each) => each instanceof Object);
  const isWhole = (change: Change) =>
    change.kind === "rule"
      ? isList(change.fields) && isList(change.consults)
      : change.kind === "list"
        ? isList(change.added) && isList(change.removed)
        : ["add", "set"].includes(change.kind);
  return isList(starts) && isList(changes) && changes.every(isWhole);
}

export function historyOf(actor: Actor.Implementation): History {
  const history = histories.get(actor) ?? new History(actor);
  histories.set(actor, history);
  return history;
}

/** Call it whenever the actor's data has changed. */
export function forgetHistory(actor: Actor.Implementation): void {
  histories.delete(actor);
}

/** Counts the steps as made while they are being written, so that the next click builds on them. */
export async function whileWriting(actor: Actor.Implementation, steps: StoredSteps, write: () => Promise<void>) {
  const { uuid } = actor;
  underWay.set(uuid, [...(underWay.get(uuid) ?? []), steps]);
  forgetHistory(actor);
  try {
    await write();
  } finally {
    const others = underWay.get(uuid)?.filter((each) => each !== steps) ?? [];
    if (others.length) underWay.set(uuid, others);
    else underWay.delete(uuid);
    forgetHistory(actor);
  }
}
