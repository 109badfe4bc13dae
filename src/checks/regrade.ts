import type { Attack, CardTarget } from "../contract/attack.ts";
import type { Corrections } from "../contract/card-parts.ts";
import { type FormValues, numberIn } from "../forms/controls.ts";
import { ask } from "../forms/form-dialog.ts";
import { actorOfRow, appliedStep } from "../harm/applied-rows.ts";
import { type Overrides, positionButtons } from "../map/position.ts";
import { findActor, requireId } from "../platform/documents.ts";
import { Refusal } from "../platform/notify.ts";
import { t } from "../platform/text.ts";
import type { CheckCard } from "./check-card.ts";
import { MODIFIER_RANGE } from "./check-setup.ts";
import { type Aim, cardTargets, currentTargets, rollDefences, withOverrides } from "./defenders.ts";
import { targetNumberControl } from "./roll-dialog.ts";

function aimOf({ descriptor, check, actor }: CheckCard, attack: Attack): Aim {
  return { ruleset: descriptor, attack, check, attacker: actor };
}

function defendersWith(card: CheckCard, overrides: Overrides): CardTarget[] {
  const { attack, currentTargets: defenders } = card;
  const isOverruled = ({ uuid }: CardTarget) => overrides.bands?.[uuid] ?? overrides.cover?.[uuid];
  return defenders.map((each) =>
    attack && isOverruled(each) ? withOverrides(each, aimOf(card, attack), overrides) : each,
  );
}

export async function askAboutRegrade(card: CheckCard): Promise<void> {
  const { descriptor } = card;
  const own = descriptor.rules.correctable?.(card.grading.check) ?? [];
  const target = targetNumberControl(descriptor, card.targetNumber, card.ladder.length ? card.ladder : undefined);
  const correctionsIn = (values: FormValues): Corrections => ({
    target: typeof values.target === "number" ? values.target : null,
    modifier: numberIn(values, "modifier", 0),
    secret: values.secret === true,
    check: Object.fromEntries(own.map(({ name }) => [name, values[name]])),
    ...((values.bands ?? values.cover) ? { targets: defendersWith(card, values) } : {}),
  });
  const values = await ask({
    title: t("Regrade.title", { check: card.title }),
    rulesetId: descriptor.id,
    intro: t("Regrade.intro"),
    width: 440,
    confirm: { label: t("Regrade.confirm"), icon: "fa-scale-balanced" },
    controls: () => [
      card.currentTargets.length ? { ...target, hint: t("Regrade.overridesDefence") } : target,
      ...own,
      {
        kind: "number",
        name: "modifier",
        label: t("Regrade.modifier"),
        value: card.corrections?.modifier ?? 0,
        optional: true,
        ...MODIFIER_RANGE,
      },
      { kind: "switch", name: "secret", label: t("Dialog.secret"), value: card.isSecret },
    ],
    preview: (entered) => ({
      template: "partials/positions",
      context: { positions: positionButtons(descriptor, card.attack, defendersWith(card, entered), entered) },
    }),
  });
  if (values) await card.correct(correctionsIn(values));
}

/** Aims the same dice at the tokens that the GM is targeting now. */
export async function retarget(card: CheckCard): Promise<void> {
  const uuids = currentTargets();
  if (!card.attack || !uuids.length) throw new Refusal("Regrade.noTargets");
  const kept = card.currentTargets.filter(({ uuid }) => uuids.includes(uuid));
  const added = uuids.filter((uuid) => !kept.some((target) => target.uuid === uuid));
  const { targets } = await rollDefences(cardTargets(added, aimOf(card, card.attack)));
  const address = (row: string) => ({ message: requireId(card.parent), row });
  const aimedAt = uuids.map(findActor);
  const dropped = [...card.currentTargets, ...card.droppedTargets]
    .filter(({ uuid }) => appliedStep(address(uuid)) && !aimedAt.includes(actorOfRow(address(uuid))))
    .map(({ uuid, name, hiddenToken }) => ({ uuid, name, hiddenToken }));
  await card.correct({ targets: [...kept, ...targets], dropped });
}
