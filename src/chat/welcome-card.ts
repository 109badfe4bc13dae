import { openRules } from "../actions/open-rules.ts";
import { CardModel, type CardHandlers } from "../models/card.ts";
import { allRulesets, findRuleset, packName, rulesetById, type Ruleset } from "../models/ruleset.ts";
import { rulesetName } from "../models/wording.ts";
import { withFields } from "../platform/data-model.ts";
import { canBrowse, openPack } from "../platform/documents.ts";
import { text } from "../platform/fields.ts";
import { t } from "../platform/text.ts";

function rulesetAt(button: HTMLElement): Ruleset {
  return rulesetById(button.dataset.ruleset ?? "");
}

export class WelcomeCard extends withFields(CardModel, () => ({ ruleset: text() })) {
  protected get template(): string {
    return "chat/welcome";
  }

  protected context() {
    const chosen = findRuleset(this.ruleset);
    const rulesets = (chosen ? [chosen] : allRulesets()).map((ruleset) => ({
      id: ruleset.id,
      name: rulesetName(ruleset.id),
      hasCharacters: canBrowse(packName(ruleset, "actors")),
    }));
    return { ruleset: chosen?.id, rulesets, advice: t(game.user.isGM ? "Welcome.gm" : "Welcome.player") };
  }

  protected override handlers(): CardHandlers {
    return {
      ...super.handlers(),
      characters: (button) => openPack(packName(rulesetAt(button), "actors")),
      rules: (button) => openRules(rulesetAt(button)),
    };
  }

  toText(): string {
    const { rulesets, advice } = this.context();
    return [t("Welcome.title"), rulesets.map(({ name }) => name).join(", "), advice].join("\n");
  }
}
