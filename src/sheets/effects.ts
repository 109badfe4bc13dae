import { findDocument, openSheet, update } from "../platform/documents.ts";
import { changesOf, createEffects, type Effect } from "../platform/effects.ts";
import { Refusal } from "../platform/notify.ts";
import { iconPath } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import type { Handlers } from "./editable-sheet.ts";

type Owner = Actor.Implementation | Item.Implementation;

function stateOf(effect: Effect): string {
  if (effect.disabled) return t("Effects.off");
  return effect.isSuppressed ? t("Effects.suppressed") : "";
}

/** An actor's list includes the effects that its items lend it, which is why rows go by uuid. */
export function effectRows(owner: Owner) {
  const effects = owner instanceof Actor ? [...owner.allApplicableEffects()] : owner.effects.contents;
  return effects.map((effect) => ({
    uuid: effect.uuid,
    name: effect.name,
    img: effect.img,
    enabled: !effect.disabled,
    state: stateOf(effect),
    from: effect.parent === owner ? "" : effect.parent?.name,
    changes: changesOf(effect).map(({ key, value }) => `${key.replace("system.bonuses.", "")} ${value}`),
  }));
}

function effectOf(button: HTMLElement): Effect {
  const effect = findDocument(button.closest<HTMLElement>("[data-effect-uuid]")?.dataset.effectUuid);
  if (!(effect instanceof ActiveEffect)) throw new Refusal("Effects.gone");
  return effect as Effect;
}

export function effectHandlers(owner: Owner): Handlers {
  return {
    async createEffect() {
      const [effect] = await createEffects(owner, [
        { name: t("Effects.new"), img: iconPath("aura"), origin: owner.uuid },
      ]);
      if (effect) openSheet(effect);
    },
    editEffect: (button) => openSheet(effectOf(button)),
    toggleEffect: (button) => update(effectOf(button), { disabled: !effectOf(button).disabled }),
    deleteEffect: (button) => effectOf(button).deleteDialog(),
  };
}
