import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import type { WindowOptions } from "../platform/applications.ts";
import { asControl, type Handlers, keyAt } from "../platform/dom.ts";
import { say } from "../platform/phrases.ts";
import { templatePath } from "../platform/system.ts";
import { conditionEdits, knownConditions } from "./campaign-conditions.ts";
import { askAboutCondition, conditionFacts } from "./condition-form.ts";
import { conditionWording } from "./condition.ts";

/** Where the GM edits the campaign's conditions. */
export class ConditionsWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-conditions",
    window: { title: "SKILLWRIGHT.Tool.conditions" },
    position: { width: 560, height: 640 },
  };

  static override PARTS = { body: { template: templatePath("apps/conditions"), scrollable: [""] } };

  #rulesetId = offeredRulesets()[0]?.id ?? "";

  protected context(): object {
    const rulesets = offeredRulesets().map(({ id }) => ({
      id,
      name: rulesetName(id),
      selected: id === this.#rulesetId,
    }));
    const conditions = knownConditions().map((condition) => ({
      ...condition,
      name: say(conditionWording(condition)),
      tags: conditionFacts(condition, this.#rulesetId),
    }));
    return { rulesets: rulesets.length > 1 ? rulesets : [], conditions };
  }

  protected handlers(): Handlers {
    const setOff =
      (isOff: boolean) =>
      (button: HTMLElement, { detail }: MouseEvent) =>
        detail <= 1 && conditionEdits.edit([{ id: keyAt(button), isOff }]);
    return {
      add: () => askAboutCondition(this.#rulesetId),
      edit: (button) =>
        askAboutCondition(
          this.#rulesetId,
          knownConditions().find(({ id }) => id === keyAt(button)),
        ),
      takeOff: setOff(true),
      putBack: setOff(false),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      this.#rulesetId = asControl(target)?.value ?? this.#rulesetId;
      void this.render();
    });
  }
}
