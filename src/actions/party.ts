import type { Details } from "../engine/core/problems.ts";
import type { FormValues } from "../models/controls.ts";
import type { Activity } from "../models/ledger.ts";
import { actorModel } from "../models/owner.ts";
import type { Ruleset } from "../models/ruleset.ts";
import { loadSkillList } from "../models/skill-list.ts";
import { warningTexts } from "../models/wording.ts";
import { postCard } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t, term } from "../platform/text.ts";
import { ask } from "./forms/form-dialog.ts";
import { enterInLedger, ledgerText } from "./ledger.ts";

export interface PartyRow {
  uuid: string;
  name: string;
  code: string;
  details?: Details;
}

function plansFor(actors: readonly Actor.Implementation[], activity: Activity, values: FormValues) {
  const plans = actors.flatMap((actor) => {
    const model = actorModel(actor);
    const plan = model && (activity.isOffered?.(model) ?? true) ? activity.plan(model, values) : null;
    return plan ? { actor, plan } : [];
  });
  if (!plans.length) throw new Refusal(actors.length ? "Party.nothing" : "Party.nobody");
  return plans;
}

/** Asks once, does it to everyone, and posts one card from which it can all be undone. */
export async function doForParty(
  ruleset: Ruleset,
  activity: Activity,
  actors: readonly Actor.Implementation[],
): Promise<void> {
  if (!actors.length) throw new Refusal("Party.nobody");
  await loadSkillList(ruleset);
  const { id } = ruleset;
  const label = term(id, `Activity.${activity.id}`);
  const named = (name: string, text: string) => t("Party.line", { name, text });
  const values = await ask({
    title: t("Party.activity", { activity: label }),
    ruleset: id,
    width: 480,
    confirm: { label, icon: activity.icon },
    controls: (chosen) => activity.controls(null, chosen),
    preview(chosen) {
      const plans = plansFor(actors, activity, chosen);
      return {
        lines: plans.map(({ actor, plan }) => named(actor.name, ledgerText(id, plan))),
        warnings: plans.flatMap(({ actor, plan }) =>
          warningTexts(id, plan.warnings).map((text) => named(actor.name, text)),
        ),
      };
    },
  });
  if (!values) return;

  const plans = plansFor(actors, activity, values);
  const entry = foundry.utils.randomID();
  await Promise.all(plans.map(({ actor, plan }) => enterInLedger(actor, plan, entry)));
  const rows = plans.map(({ actor: { uuid, name }, plan: { code, details } }): PartyRow => ({
    uuid,
    name,
    code,
    details,
  }));
  await postCard(
    {
      type: "party",
      system: { ruleset: id, activity: activity.id, entry, rows },
      title: label,
      alias: t("Tool.party"),
    },
    "public",
  );
}
