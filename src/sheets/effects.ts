import { askForBonus } from "../actions/add-bonus.ts";
import { bonusChoices } from "../models/bonus-choices.ts";
import { BONUS_PREFIX } from "../models/bonuses.ts";
import type { Choice } from "../models/controls.ts";
import { openSheet, update } from "../platform/documents.ts";
import { hasRunOut, isExpired, restarted, timeLeft } from "../platform/durations.ts";
import { changesOf, createEffects, type Effect, type EffectChange } from "../platform/effects.ts";
import { Refusal } from "../platform/notify.ts";
import { iconPath } from "../platform/system.ts";
import { signed, t } from "../platform/text.ts";
import type { Handlers } from "./editable-sheet.ts";

type Owner = Actor.Implementation | Item.Implementation;

function stateOf(effect: Effect): string {
  if (effect.active) return "";
  return t(hasRunOut(effect) ? "Effects.runOut" : effect.disabled ? "Effects.off" : "Effects.suppressed");
}

function isOn(effect: Effect): boolean {
  return !effect.disabled && !isExpired(effect);
}

/** A mistyped key does nothing, and Foundry would not say so. */
function changeText({ key, value, adds }: EffectChange, known: Choice[]): string {
  const label = known.find((choice) => choice.value === key)?.label;
  if (!label && key.startsWith(BONUS_PREFIX)) return t("Effects.unknownKey", { key });
  return `${label ?? key} ${adds && Number(value) ? signed(Number(value)) : value}`;
}

/** An actor's list includes the effects that its items lend it, which is why rows go by uuid. */
function effectsOf(owner: Owner): Effect[] {
  return owner instanceof Actor ? [...owner.allApplicableEffects()] : owner.effects.contents;
}

export async function effectRows(owner: Owner) {
  const effects = effectsOf(owner);
  const choices = effects.length ? await bonusChoices(owner) : [];
  const known = choices.flatMap(({ general, skills }) => [...general, ...skills]);
  return effects.map((effect) => {
    const { uuid, name, img, parent } = effect;
    const state = stateOf(effect);
    const from = parent !== owner && parent?.name !== name && parent?.name;
    const changes = changesOf(effect).map((change) => changeText(change, known));
    const tags = [...changes, from, state || timeLeft(effect)].filter(Boolean);
    return { uuid, name, img, enabled: isOn(effect), state, tags };
  });
}

/** One that has run out starts its time again. */
function toggle(effect: Effect): Promise<void> {
  const disabled = isOn(effect);
  return update(effect, { disabled, ...(!disabled && hasRunOut(effect) && restarted()) });
}

export function effectHandlers(owner: Owner): Handlers {
  // Not `fromUuidSync`, which cannot reach into a document in a pack.
  function effectOf(button: HTMLElement): Effect {
    const wanted = button.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid;
    const effect = effectsOf(owner).find(({ uuid }) => uuid === wanted);
    if (!effect) throw new Refusal("Effects.gone");
    return effect;
  }
  return {
    addBonus: () => askForBonus(owner),
    async createEffect() {
      const [effect] = await createEffects(owner, [
        { name: t("Effects.new"), img: iconPath("aura"), origin: owner.uuid },
      ]);
      if (effect) openSheet(effect);
    },
    editEffect: (button) => openSheet(effectOf(button)),
    toggleEffect: (button) => toggle(effectOf(button)),
    deleteEffect: (button) => effectOf(button).deleteDialog(),
  };
}
