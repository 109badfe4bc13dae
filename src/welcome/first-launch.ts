import { ALL_RULESETS, introduced, rulesetSetting } from "../contract/campaign.ts";
import { allRulesets } from "../contract/registry.ts";
import { ToolWindow } from "../forms/tool-window.ts";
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
    return { rulesets: allRulesets().map(({ id }) => ({ id, ...words(id) })), all: ALL_RULESETS };
  }

  protected handlers(): Handlers {
    return {
      choose: async (button, { detail }) => {
        // The window is still closing when the second half of a double click lands.
        if (detail > 1) return;
        const ruleset = keyAt(button);
        await this.close();
        await rulesetSetting().set(ruleset);
        await introduced.set(true);
        await postWelcome("public");
      },
    };
  }
}
