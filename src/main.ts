import { finishInterruptedWrites } from "./cards/catch-up.ts";
import { placeCard } from "./documents/chat-message.ts";
import { registerRelay } from "./harm/apply.ts";
import { registerHelpers } from "./platform/templates.ts";
import { api } from "./setup/api.ts";
import { setUpDocuments } from "./setup/documents.ts";
import { setUpHooks } from "./setup/hooks.ts";
import { setUpMap } from "./setup/map.ts";
import { setUpMigration } from "./setup/migration.ts";
import { setUpModules } from "./setup/modules.ts";
import { gatherRulesets } from "./setup/rulesets.ts";
import { setUpSettings } from "./setup/settings.ts";
import { setUpTours } from "./setup/tours.ts";
import { settleTrades } from "./trade/settle.ts";
import { answerNewPlayers } from "./welcome/first-character.ts";

// Modules load after the system, and may add their listeners before `init`.
Hooks.on("renderChatMessageHTML", placeCard);

Hooks.once("init", () => {
  Object.assign(game.system, { api });
  const rulesets = gatherRulesets();
  setUpSettings(rulesets);
  setUpDocuments(rulesets);
  setUpMigration();
  setUpHooks();
  setUpMap();
  setUpModules();
  setUpTours();
  finishInterruptedWrites();
  registerRelay();
  settleTrades();
  answerNewPlayers();
  registerHelpers();
});
