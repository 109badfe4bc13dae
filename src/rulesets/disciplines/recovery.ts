import { actorModel } from "../../characters/owner.ts";
import type { Activity, ActivityPlan } from "../../contract/activity.ts";
import { requireChoice } from "../../engine/core/problems.ts";
import * as engine from "../../engine/disciplines/index.ts";
import { amountControl, type Choice, numberIn, textIn } from "../../forms/controls.ts";
import { restWording } from "../../ledger/rest.ts";
import { counted, t } from "../../platform/text.ts";
import { publicName } from "../../platform/tokens.ts";
import type { DisciplinesActor } from "./actors.ts";
import { woundHarm } from "./attack-wounds.ts";
import { abilityControl, woundUnit } from "./words.ts";
import { restChange } from "./wounds.ts";

type Own = Activity<DisciplinesActor>;

function planRest({ isDead }: DisciplinesActor, code: string, days: number): ActivityPlan | null {
  return isDead ? null : { code, details: { days }, changes: [restChange(days)] };
}

export const shortRest: Own = {
  id: "shortRest",
  icon: "fa-mug-hot",
  party: true,
  controls: () => [],
  plan: (actor) => planRest(actor, "shortRest", 0),
  wording: restWording,
};

export const rest: Own = {
  id: "rest",
  icon: "fa-bed",
  isRest: true,
  party: true,
  controls: () => [
    {
      kind: "number",
      name: "days",
      label: t("Rest.days"),
      hint: t("disciplines.Dialog.restHint"),
      value: 1,
      min: 1,
      max: 10_000,
    },
  ],
  plan: (actor, values) => planRest(actor, "rest", numberIn(values, "days", 1)),
  wording: restWording,
};

/** The other actors of this ruleset that the user knows of: on the scene, or theirs to see in the sidebar. */
function causersFor(victim: DisciplinesActor | null): Choice[] {
  const tokens = canvas.scene?.tokens.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
  const known = [
    ...tokens.map(({ actor, name }) => ({ actor, name })),
    ...game.actors.filter(({ visible }) => visible).map((actor) => ({ actor, name: publicName(actor) })),
  ];
  const others = known.filter(
    ({ actor }) => actor !== victim?.parent && actorModel(actor)?.ruleset === victim?.ruleset,
  );
  return Array.from(new Map(others.map(({ actor, name }) => [actor?.uuid ?? "", name])), ([value, label]) => ({
    value,
    label,
  }));
}

export const addWounds: Own = {
  id: "addWounds",
  icon: "fa-droplet",
  controls: (actor) => [
    abilityControl("track", t("disciplines.Dialog.track"), "con"),
    amountControl(t("disciplines.Dialog.wounds"), 100),
    {
      kind: "select",
      name: "causer",
      label: t("disciplines.Dialog.causer"),
      value: "",
      choices: [{ value: "", label: t("disciplines.Dialog.nobody") }, ...causersFor(actor)],
    },
  ],
  plan(actor, values) {
    const track = requireChoice("track", values.track, engine.ABILITIES);
    const amount = numberIn(values, "amount", 1);
    const uuid = textIn(values, "causer");
    const name = causersFor(actor).find(({ value }) => value === uuid)?.label ?? "";
    const details = { track, amount, name };
    return {
      code: name ? "woundedBy" : "wounded",
      details,
      changes: actor.harmChanges(woundHarm(track, amount, { uuid, name })),
    };
  },
  wording: ({ track, amount }) => ({
    wounds: counted(woundUnit(requireChoice("track", track, engine.ABILITIES)), Number(amount)),
  }),
};
