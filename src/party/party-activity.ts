import { recordPendingSteps } from "../cards/pending-steps.ts";
import { actorModel } from "../characters/owner.ts";
import { loadSkillList } from "../characters/skill-list.ts";
import type { Activity } from "../contract/activity.ts";
import { activityName } from "../contract/names.ts";
import { editionOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { FormValues } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import type { StepDraft } from "../history/history.ts";
import { propose } from "../ledger/activities.ts";
import { type CardFields, postCard } from "../platform/messages.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import { publicName } from "../platform/tokens.ts";
import type { PartyCard } from "./party-card.ts";

/** One actor's share. The cards of data version 0 have no changes. */
export interface PartyRow extends Partial<StepDraft> {
  uuid: string;
  name: string;
}

function proposalsFor(actors: readonly Actor.Implementation[], activity: Activity, values: FormValues) {
  const proposals = actors.flatMap((actor) => {
    const model = actorModel(actor);
    const proposal = model && (activity.isOffered?.(model) ?? true) ? propose(model, activity, values) : null;
    return proposal ? { actor, ...proposal } : [];
  });
  if (!proposals.length) throw new Refusal("Party.nothing");
  return proposals;
}

/** Asks once, and posts one card that holds everyone's step, so that it can be finished or undone from there. */
export async function doForParty(
  ruleset: Ruleset,
  activity: Activity,
  actors: readonly Actor.Implementation[],
): Promise<void> {
  if (!actors.length) throw new Refusal("Party.nobody");
  await loadSkillList(ruleset);
  const { id } = ruleset;
  const label = activityName(id, activity.id);
  const named = (name: string, text: string) => t("Party.line", { name, text });
  const values = await ask({
    title: t("Party.activity", { activity: label }),
    rulesetId: id,
    width: 480,
    confirm: { label, icon: activity.icon },
    controls: (chosen) => activity.controls(null, chosen),
    preview(chosen) {
      const proposals = proposalsFor(actors, activity, chosen);
      return {
        lines: proposals.map(({ actor, text }) => named(actor.name, text)),
        warnings: proposals.flatMap(({ actor, warnings }) => warnings.map((text) => named(actor.name, text))),
      };
    },
  });
  if (!values) return;

  const rows = proposalsFor(actors, activity, values).map(({ actor, step }): PartyRow => ({
    uuid: actor.uuid,
    name: publicName(actor),
    ...step,
  }));
  const system: CardFields<PartyCard> = {
    ruleset: editionOf(ruleset),
    activity: activity.id,
    entry: foundry.utils.randomID(),
    rows,
  };
  await recordPendingSteps(
    await postCard<PartyCard>({ type: "party", system, title: label, alias: t("Tool.party") }, "public"),
  );
}
