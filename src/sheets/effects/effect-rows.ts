import { bonusChoices } from "../../characters/bonus-choices.ts";
import { campaignConditions } from "../../conditions/campaign-conditions.ts";
import { conditionFacts } from "../../conditions/condition-form.ts";
import { rulesetOfType } from "../../contract/registry.ts";
import { isTickBox } from "../../effects/effect-changes.ts";
import { freshCount, hasRunOut, timeLeft } from "../../effects/effect-time.ts";
import { openSheet, update } from "../../platform/documents.ts";
import type { Handlers } from "../../platform/dom.ts";
import { isExpired, restarted, roundsOf } from "../../platform/durations.ts";
import { createEffects, type Effect } from "../../platform/effects.ts";
import { Refusal } from "../../platform/notify.ts";
import { iconPath } from "../../platform/system.ts";
import { t } from "../../platform/text.ts";
import { statusName } from "../../table/statuses.ts";
import { askForBonus } from "./add-bonus.ts";
import { changeTexts } from "./effect-wording.ts";

type Owner = Actor.Implementation | Item.Implementation;

function isOver(effect: Effect): boolean {
  return isExpired(effect) || hasRunOut(effect);
}

function stateOf(effect: Effect): string {
  if (effect.active) return "";
  if (isTickBox(effect) && isOn(effect)) return t("Effects.tickBox");
  return t(isOver(effect) ? "Effects.runOut" : effect.disabled ? "Effects.off" : "Effects.suppressed");
}

function isOn(effect: Effect): boolean {
  return !effect.disabled && !isOver(effect);
}

/** An actor's list includes the effects that its items lend it, which is why rows go by uuid. */
function effectsOf(owner: Owner): Effect[] {
  return owner instanceof Actor ? [...owner.allApplicableEffects()] : owner.effects.contents;
}

/** What its conditions do, each under its name unless that is the effect's own. */
function conditionTags({ statuses, name }: Effect, owner: Owner): string[] {
  const ruleset = rulesetOfType(owner.type);
  return campaignConditions()
    .filter(({ id }) => statuses.has(id))
    .flatMap((condition) => [statusName(condition.id), ...(ruleset ? conditionFacts(condition, ruleset.id) : [])])
    .filter((tag) => tag !== name);
}

export async function effectRows(owner: Owner) {
  const effects = effectsOf(owner);
  const choices = effects.length ? await bonusChoices(owner) : [];
  return effects.map((effect) => {
    const { uuid, name, img, parent } = effect;
    const state = stateOf(effect);
    const from = parent !== owner && parent?.name !== name && parent?.name;
    const { tags: changes, warnings } = changeTexts(effect, choices);
    const tags = [...conditionTags(effect, owner), ...changes, from, state || timeLeft(effect)].filter(Boolean);
    return { uuid, name, img, enabled: isOn(effect), state, tags, warnings };
  });
}

/** One that has run out starts its time again. */
function toggle(effect: Effect): Promise<void> {
  if (!isOver(effect)) return update(effect, { disabled: !effect.disabled });
  return update(effect, { disabled: false, ...restarted(), ...(roundsOf(effect) > 0 && freshCount(effect)) });
}

async function createBlank(owner: Owner): Promise<void> {
  const [effect] = await createEffects(owner, [{ name: t("Effects.new"), img: iconPath("aura"), origin: owner.uuid }]);
  if (effect) openSheet(effect);
}

/** The second half of a double click does nothing. */
export function effectHandlers(owner: Owner): Handlers {
  // Not `fromUuidSync`, which cannot reach into a document in a pack.
  function effectOf(button: HTMLElement): Effect {
    const wanted = button.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
    const effect = effectsOf(owner).find(({ uuid }) => uuid === wanted);
    if (!effect) throw new Refusal("Effects.gone");
    return effect;
  }
  return {
    addBonus: (_button, { detail }) => detail <= 1 && askForBonus(owner),
    createEffect: (_button, { detail }) => detail <= 1 && createBlank(owner),
    editEffect: (button) => openSheet(effectOf(button)),
    toggleEffect: (button, { detail }) => detail <= 1 && toggle(effectOf(button)),
    deleteEffect: (button, { detail }) => detail <= 1 && effectOf(button).deleteDialog(),
  };
}
