import type { ActorModel } from "../characters/actor.ts";
import { setUpCheck, type CheckSetup } from "../checks/check-setup.ts";
import { modelOf } from "../checks/roll.ts";
import type { Harm } from "../contract/harm.ts";
import type { Json } from "../engine/core/changes.ts";
import type { Fate, Stage } from "../engine/forecast/arena.ts";
import { DISABLING, disablingStatuses } from "../harm/cannot-act.ts";
import { changesOfHarm } from "../harm/pools.ts";
import { historyOf } from "../history/history.ts";
import { draftActor, withSystem, withValues } from "../platform/documents.ts";
import { readyAttacks } from "./offence.ts";

/** Stored values that differ from the actor's present ones, by path. */
type Wounds = Readonly<Record<string, Json>>;

export type Offence = readonly (Pick<CheckSetup, "check" | "attack" | "extra"> & { label: string })[];

export interface ActorStage extends Stage<Harm> {
  /** The actor as it would be with these wounds. */
  model: ActorModel;
  offence: Offence;
}

/** Gives the first of each set of values that are alike, so that they can be told apart at a glance. */
export class Likenesses<Value> {
  readonly #byKey = new Map<string, Value>();

  of(key: string, make: () => Value): Value {
    const known = this.#byKey.get(key) ?? make();
    this.#byKey.set(key, known);
    return known;
  }
}

function offenceOf(actor: ActorModel): Offence {
  return readyAttacks(actor).map(({ label, planner }) => {
    const { check, attack, extra } = setUpCheck(actor, planner, { targets: [] });
    return { label, check, attack, extra };
  });
}

/** A copy that is saved nowhere. It has no history, which would put its old wounds back. */
function withWounds({ parent }: ActorModel, wounds: Wounds): ActorModel {
  const data = withValues({ ...parent.toObject(), _id: null }, wounds);
  return modelOf(draftActor(withSystem(data, { history: {} })));
}

function fateOf(actor: ActorModel, statuses: readonly string[]): Fate {
  if (actor.isDead || statuses.includes("dead")) return "dead";
  const disabling = [...DISABLING, ...actor.ruleset.disablingStatuses];
  return disablingStatuses(actor).length || statuses.some((id) => disabling.includes(id)) ? "down" : "standing";
}

/** The actor as it stands now, from which every blow leads on. Nothing is written. */
export function firstStage(actor: ActorModel): ActorStage {
  const stages = new Likenesses<ActorStage>();
  const offences = new Likenesses<Offence>();
  const history = historyOf(actor.parent);
  const offenceNow = offenceOf(actor);

  function stageWith(wounds: Wounds): ActorStage {
    const isChanged = actor.isHinderedByWounds && Object.keys(wounds).length > 0;
    const model = isChanged ? withWounds(actor, wounds) : actor;
    const valueAt = (path: string) => wounds[path] ?? history.valueAt({ path });
    const fate = fateOf(model, [actor.outlook(valueAt).status ?? []].flat());
    const offence = isChanged && fate === "standing" ? offenceOf(model) : offenceNow;
    return {
      model,
      fate,
      guard: model,
      offence: offences.of(JSON.stringify(offence), () => offence),
      after(harm) {
        const made = history.foresee(changesOfHarm(model, harm), ({ path }) => valueAt(path));
        const next = { ...wounds, ...Object.fromEntries(made.map(({ path, after }) => [path, after])) };
        return stages.of(actor.woundKey(next), () => stageWith(next));
      },
    };
  }

  return stageWith({});
}
