import { ALL_RULESETS, introduced, rulesetSetting } from "../contract/campaign.ts";
import { allRulesets, findRuleset } from "../contract/registry.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import { skillSetWords, useSkillSet } from "../lists/skill-sets.ts";
import type { WindowOptions } from "../platform/applications.ts";
import { type Handlers, keyAt } from "../platform/dom.ts";
import { keyFromData } from "../platform/language.ts";
import { templatePath } from "../platform/system.ts";
import { t } from "../platform/text.ts";
import { postWelcome } from "./welcome-card.ts";

/** Compares the rulesets, and lets the GM pick the one that the world plays. */
export class FirstLaunch extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-first-launch",
    window: { title: "SKILLWRIGHT.Launch.title", resizable: false },
    position: { width: 640 },
  };

  static override PARTS = { body: { template: templatePath("apps/first-launch"), scrollable: [""] } };

  protected context(): object {
    const words = (id: string) =>
      Object.fromEntries(["name", "dice", "suits"].map((key) => [key, t(keyFromData(`${id}.${key}`))]));
    const rulesets = allRulesets().map((ruleset) => ({
      id: ruleset.id,
      ...words(ruleset.id),
      skillSets: ruleset.skillSets.map((set) => ({ id: set.id, ...skillSetWords(ruleset, set) })),
    }));
    return { rulesets, all: ALL_RULESETS };
  }

  protected handlers(): Handlers {
    return {
      choose: async (button, { detail }) => {
        // The window is still closing when the second half of a double click lands.
        if (detail > 1) return;
        const id = button.dataset.ruleset ?? keyAt(button);
        const ruleset = findRuleset(id);
        const set = ruleset?.skillSets.find((each) => each.id === button.dataset.set);
        await this.close();
        await rulesetSetting().set(id);
        if (ruleset && set) await useSkillSet(ruleset, set);
        await introduced.set(true);
        await postWelcome("public");
      },
    };
  }
}
