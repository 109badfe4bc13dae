import { polygonBackends } from "../canvas/collisions.ts";
import { diceConfig } from "../dice/config.ts";
import * as documents from "../documents/classes.ts";
import { CONFIG, type StatusEffect } from "./config.ts";
import { fail } from "./failures.ts";
import { isV14 } from "./release.ts";

const STATUSES = [
  ["dead", "EFFECT.StatusDead", "skull"],
  ["unconscious", "EFFECT.StatusUnconscious", "unconscious"],
  ["sleep", "EFFECT.StatusAsleep", "sleep"],
  ["stun", "EFFECT.StatusStunned", "daze"],
  ["prone", "EFFECT.StatusProne", "falling"],
  ["restrain", "EFFECT.StatusRestrained", "net"],
  ["paralysis", "EFFECT.StatusParalysis", "paralysis"],
  ["blind", "EFFECT.StatusBlind", "blind"],
  ["deaf", "EFFECT.StatusDeaf", "deaf"],
  ["fear", "EFFECT.StatusFear", "terror"],
  ["poison", "EFFECT.StatusPoison", "poison"],
  ["invisible", "EFFECT.StatusInvisible", "invisible"],
] as const;

const MESSAGE_MODES = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user", ic: "hat-wizard" };

/** V14's list is also keyed by id, and `splice` corrupts it. */
function keyedById(statuses: StatusEffect[]): StatusEffect[] {
  return new Proxy([...statuses], {
    get(list, key, receiver): unknown {
      if (key === "splice") fail("error", "CONFIG.statusEffects.splice corrupts the list in V14. Assign a new array.");
      return Reflect.get(list, key, receiver) ?? list.find(({ id }) => id === key);
    },
  });
}

function defineStatusEffects(): void {
  let current: StatusEffect[];
  const set = (statuses: StatusEffect[]) => (current = isV14() ? keyedById(statuses) : statuses);
  set(STATUSES.map(([id, name, icon]) => ({ id, name, img: `icons/svg/${icon}.svg` })));
  Object.defineProperty(CONFIG, "statusEffects", { get: () => current, set, configurable: true, enumerable: true });
}

export function resetConfig(): void {
  for (const key of Object.keys(CONFIG)) Reflect.deleteProperty(CONFIG, key);
  for (const documentClass of Object.values(documents)) {
    const section = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, sheetClasses: {} };
    Reflect.set(CONFIG, documentClass.documentName, { ...section, compendiumIndexFields: [] });
  }
  CONFIG.Actor.trackableAttributes = {};
  CONFIG.Combat.initiative = { formula: null, decimals: 2 };
  if (isV14()) {
    CONFIG.ActiveEffect.expiryAction = "update";
    const modes = Object.entries(MESSAGE_MODES);
    CONFIG.ChatMessage.modes = Object.fromEntries(
      modes.map(([mode, icon]) => [mode, { label: `CHAT.MODES.${mode}`, icon: `fa-solid fa-${icon}` }]),
    );
  } else CONFIG.ActiveEffect.legacyTransferral = false;
  Object.assign(CONFIG, {
    Canvas: { polygonBackends: polygonBackends() },
    Dice: diceConfig(),
    TextEditor: { enrichers: [] },
    queries: {},
    sounds: { dice: "sounds/dice.wav", notification: "sounds/notify.wav" },
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    time: { roundTime: 0, turnTime: 0 },
    ui: {},
  });
  defineStatusEffects();
}
