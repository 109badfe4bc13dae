import { ActionCard, ActionCheckCard } from "../actions/action-cards.ts";
import { ItemCard } from "../actions/item-card.ts";
import { ReloadCard } from "../actions/reload.ts";
import { CheckCard } from "../checks/check-card.ts";
import { InitiativeCard } from "../combat/initiative-card.ts";
import { ourStatuses } from "../conditions/campaign-conditions.ts";
import { additionsOf } from "../contract/additions.ts";
import { actorKinds, allRulesets, registerTypesOf } from "../contract/registry.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { missingGame } from "../custom/load-games.ts";
import { SkillwrightEffect } from "../documents/active-effect.ts";
import { SkillwrightActor } from "../documents/actor.ts";
import { SkillwrightMessage } from "../documents/chat-message.ts";
import { SkillwrightCombat, SkillwrightCombatant } from "../documents/combat.ts";
import { SkillwrightItem } from "../documents/item.ts";
import { SkillwrightToken } from "../documents/token.ts";
import { SquadCard } from "../encounters/squad-card.ts";
import { gaugePath } from "../harm/bar.ts";
import { DamageCard } from "../harm/damage-card.ts";
import { GearModel } from "../items/equipment.ts";
import { PowerModel } from "../items/power.ts";
import { PartyCard } from "../party/party-card.ts";
import { registerSheet } from "../platform/applications.ts";
import { registerModels } from "../platform/data-model.ts";
import { registerRolls } from "../platform/dice.ts";
import { registerDocumentClasses } from "../platform/documents.ts";
import { registerStatuses } from "../platform/effects.ts";
import { ContestCard } from "../requests/contest-card.ts";
import { RequestCard } from "../requests/request-card.ts";
import { SkillwrightItemSheet } from "../sheets/item-sheet.ts";
import { StoreSheet } from "../sheets/store-sheet.ts";
import { TaskCard } from "../tasks/task-card.ts";
import { LootCard } from "../trade/loot-card.ts";
import { ShopModel, StashModel } from "../trade/stores.ts";
import { TradeCard } from "../trade/trade-card.ts";
import { WelcomeCard } from "../welcome/welcome-card.ts";

function registerTypes(ruleset: Ruleset): void {
  const { actors, items, itemSheet = SkillwrightItemSheet } = ruleset;
  for (const { type, model } of actorKinds(ruleset)) registerModels("Actor", { [type]: model });
  registerSheet("Actor", actors.sheet, [actors.character.type, actors.npc.type]);
  for (const { type, sheet } of actors.others ?? []) if (sheet) registerSheet("Actor", sheet, [type]);

  const itemModels = Object.fromEntries(Object.values(items).map(({ type, model }) => [type, model]));
  registerModels("Item", itemModels);
  registerSheet("Item", itemSheet, Object.keys(itemModels));
}

/** What a token's bars can show: its actor's own bar, and each of the GM's pools. */
export function offerTokenBars(): void {
  const bars = new Map<string, string[]>();
  for (const ruleset of allRulesets()) {
    const pools = additionsOf(ruleset).pools.map(({ key }) => gaugePath(key));
    for (const { type, model } of actorKinds(ruleset))
      bars.set(type, [...(bars.get(type) ?? []), ...("barPath" in model ? [String(model.barPath), ...pools] : [])]);
  }
  for (const [type, paths] of bars)
    Object.assign(CONFIG.Actor.trackableAttributes, { [type]: { bar: [...new Set(paths)], value: [] } });
}

export function setUpDocuments(listed: readonly Ruleset[]): void {
  const forGames = missingGame();
  registerTypesOf(forGames);
  const rulesets = [...listed, forGames];
  registerDocumentClasses({
    Actor: SkillwrightActor,
    Item: SkillwrightItem,
    ActiveEffect: SkillwrightEffect,
    ChatMessage: SkillwrightMessage,
    Combat: SkillwrightCombat,
    Combatant: SkillwrightCombatant,
    Token: SkillwrightToken,
  });

  CONFIG.ActiveEffect.legacyTransferral = false;
  CONFIG.Combat.initiative = { formula: "1d20", decimals: 0 };

  registerRolls(rulesets.map(({ rules }) => rules.Roll));

  registerModels("Item", { gear: GearModel, power: PowerModel });
  registerSheet("Item", SkillwrightItemSheet, ["gear", "power"]);
  registerModels("Actor", { stash: StashModel, shop: ShopModel });
  registerSheet("Actor", StoreSheet, ["stash", "shop"]);
  registerModels("ChatMessage", {
    action: ActionCard,
    actionCheck: ActionCheckCard,
    item: ItemCard,
    loot: LootCard,
    reload: ReloadCard,
    trade: TradeCard,
    check: CheckCard,
    contest: ContestCard,
    damage: DamageCard,
    initiative: InitiativeCard,
    party: PartyCard,
    request: RequestCard,
    squad: SquadCard,
    task: TaskCard,
    welcome: WelcomeCard,
  });
  rulesets.forEach(registerTypes);
  offerTokenBars();
  registerStatuses(ourStatuses());
}
