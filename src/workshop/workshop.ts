import { loadSkillList } from "../characters/skill-list.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { rulesetById } from "../contract/registry.ts";
import { gameOfEdition, playedGames, rulesetIdOf, storedEditions } from "../custom/game-store.ts";
import { diceText } from "../custom/game-words.ts";
import { RulesPage } from "../custom/rules-page.ts";
import { requireChoice } from "../engine/core/problems.ts";
import type { Game } from "../engine/custom/schema.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import type { WindowOptions } from "../platform/applications.ts";
import { asControl, keyAt, type Handlers } from "../platform/dom.ts";
import { attempt, Refusal } from "../platform/notify.ts";
import { templatePath } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import { exportCampaign, exportGame } from "./campaign-export.ts";
import { askToImportCampaign } from "./campaign-import.ts";
import { askToCarryOver, portableActors } from "./carry-over.ts";
import { GameSubject } from "./game-subject.ts";
import { HouseSubject } from "./house-subject.ts";
import { RulesEditor } from "./rules-editor.ts";
import { askToRemoveGame, askToRevert, playedGame } from "./save-game.ts";
import { starter, STARTERS } from "./starters.ts";

function gameAt(button: HTMLElement): Game {
  const rules = playedGame(keyAt(button));
  if (!rules) throw new Refusal("Workshop.gone");
  return rules;
}

/** The games that were removed, each by its last version. */
function removedGames(): Game[] {
  const all = storedEditions().flatMap(({ id }) => gameOfEdition(id) ?? []);
  return [...new Map(all.map((each) => [each.id, each])).values()].filter(({ id }) => !playedGame(id));
}

/** Where the GM starts a game of their own, bends a ruleset, and carries a campaign to another world. */
export class Workshop extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-workshop",
    window: { title: "SKILLWRIGHT.Tool.workshop" },
    position: { width: 680, height: 620 },
  };
  static override PARTS = { body: { template: templatePath("workshop/home"), scrollable: [""] } };

  protected context(): object {
    const mayCarry = portableActors().length > 0;
    return {
      games: playedGames().map(({ game: rules }) => ({
        id: rules.id,
        rulesetId: rulesetIdOf(rules),
        name: rules.name,
        dice: diceText(rules),
        mayCarry,
      })),
      removed: removedGames().map(({ id, name }) => ({ id, name })),
      starters: STARTERS.map((id) => ({
        id,
        name: t(`Workshop.Starter.${id}.name`),
        about: t(`Workshop.Starter.${id}.about`),
      })),
      rulesets: offeredRulesets()
        .filter(({ edition }) => !edition)
        .map(({ id }) => ({ id, name: rulesetName(id) })),
    };
  }

  protected handlers(): Handlers {
    return {
      start: (button) => {
        const id = requireChoice("starter", keyAt(button), STARTERS);
        return RulesEditor.edit(new GameSubject(`new ${id}`, starter(id), true));
      },
      edit: (button) => RulesEditor.edit(new GameSubject(rulesetIdOf(gameAt(button)), gameAt(button))),
      bend: async (button) => {
        const ruleset = rulesetById(keyAt(button));
        await loadSkillList(ruleset);
        await RulesEditor.edit(new HouseSubject(ruleset));
      },
      rules: (button) => RulesPage.show(gameAt(button)),
      revert: (button) => askToRevert(keyAt(button)),
      carryOver: (button) => askToCarryOver(gameAt(button)),
      remove: (button) => askToRemoveGame(gameAt(button)),
      exportGame: (button) => exportGame(gameAt(button)),
      exportCampaign,
      chooseFile: () => this.element.querySelector<HTMLElement>("[type='file']")?.click(),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      const input = asControl(target);
      const file = input && "files" in input ? input.files?.[0] : undefined;
      if (file) void attempt(() => askToImportCampaign(file));
      void this.render();
    });
  }
}
