import { finishInterruptedWrites } from "./cards/catch-up.ts";
import { registerRuleset } from "./contract/ruleset.ts";
import { placeCard } from "./documents/chat-message.ts";
import { registerRelay } from "./harm/apply.ts";
import { registerHelpers } from "./platform/templates.ts";
import { disciplines } from "./rulesets/disciplines/index.ts";
import { redux } from "./rulesets/redux/index.ts";
import { sanctioned } from "./rulesets/sanctioned/index.ts";
import { simpleTwenty } from "./rulesets/simpleTwenty/index.ts";
import { skillTwenty } from "./rulesets/skillTwenty/index.ts";
import { api } from "./setup/api.ts";
import { setUpDocuments } from "./setup/documents.ts";
import { setUpHooks } from "./setup/hooks.ts";
import { setUpMigration } from "./setup/migration.ts";
import { setUpSettings } from "./setup/settings.ts";
import { answerNewPlayers } from "./welcome/first-character.ts";

const RULESETS = [skillTwenty, simpleTwenty, disciplines, sanctioned, redux];

// Modules load after the system, and may add their listeners before `init`.
Hooks.on("renderChatMessageHTML", placeCard);

Hooks.once("init", () => {
  RULESETS.forEach(registerRuleset);
  setUpSettings(RULESETS);
  setUpDocuments(RULESETS);
  setUpMigration();
  setUpHooks();
  finishInterruptedWrites();
  registerRelay();
  answerNewPlayers();
  registerHelpers();
  Object.assign(game.system, { api });
});
