import { skillListSetting } from "../characters/skill-list.ts";
import { ConditionsWindow } from "../conditions/conditions-window.ts";
import { offeredRulesets } from "../contract/campaign.ts";
import { rulesetName } from "../contract/names.ts";
import { rulesetById } from "../contract/registry.ts";
import { LIST_KINDS, type ListKind } from "../contract/ruleset.ts";
import { ask } from "../forms/form-dialog.ts";
import { ToolWindow } from "../forms/tool-window.ts";
import type { WindowOptions } from "../platform/applications.ts";
import { droppedItem, openSheet } from "../platform/documents.ts";
import { asControl, type Handlers, keyAt } from "../platform/dom.ts";
import { attempt } from "../platform/notify.ts";
import { templatePath } from "../platform/system.ts";
import { t, term } from "../platform/text.ts";
import { askAboutCurrency } from "../table/currency-form.ts";
import { CampaignList, type ListEntry } from "./campaign-list.ts";
import { addSkill, askAboutSkill, askToReset } from "./edit-skills.ts";
import { askToImport } from "./import-dialog.ts";
import { askAboutSkillSet } from "./skill-sets.ts";
import { askToUpdateActors } from "./update-actors.ts";
import { isSecret, showToPlayers, worldItemFor } from "./world-items.ts";

function rowOf({ key, name, data, item }: ListEntry): object {
  return { key, name, img: data.img, id: item?.id, isSecret: item && isSecret(item) };
}

/** Items of the world may share a key, so their rows also carry an id. */
function itemAt(button: HTMLElement): Item.Implementation | undefined {
  return game.items.get(button.closest("li")?.dataset.id ?? "");
}

/** Where the GM edits, imports and exports the campaign's skills, weapons and armour. */
export class ListsWindow extends ToolWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "skillwright-lists",
    window: { title: "SKILLWRIGHT.Tool.lists" },
    position: { width: 660, height: 620 },
  };

  static override PARTS = { body: { template: templatePath("apps/lists"), scrollable: [".sw-list-rows"] } };

  #rulesetId = offeredRulesets()[0]?.id ?? "";
  #kind: ListKind = "skills";

  #list(): Promise<CampaignList> {
    return CampaignList.load(rulesetById(this.#rulesetId), this.#kind);
  }

  protected async context(): Promise<object> {
    const { ruleset, kind, entries, known } = await this.#list();
    const { skills, setAside } = skillListSetting(ruleset).value;
    const rulesets = offeredRulesets().map(({ id }) => ({ id, name: rulesetName(id), selected: id === ruleset.id }));
    const isSkills = kind === "skills";
    return {
      rulesets: rulesets.length > 1 ? rulesets : [],
      kinds: LIST_KINDS.map((id) => ({ id, label: term(ruleset.id, `Sheet.${id}`), active: id === kind })),
      isSkills,
      hasSkillSets: ruleset.skillSets.length > 0,
      isEdited: isSkills && skills !== null,
      isSetAside: isSkills && !skills && !!setAside,
      hint: t(isSkills ? "List.skillsHint" : "List.equipmentHint", { count: entries.length }),
      entries: entries.map(rowOf),
      takenOff: known.filter(({ isOff }) => isOff).map(rowOf),
    };
  }

  async #edit(button: HTMLElement): Promise<void> {
    const list = await this.#list();
    if (list.kind === "skills") return askAboutSkill(list, keyAt(button));
    const entry = list.entries.find(({ key }) => key === keyAt(button));
    const item = itemAt(button) ?? (entry && (await worldItemFor(entry.data)));
    if (item) openSheet(item);
  }

  async #askToTakeOff(key: string): Promise<void> {
    const list = await this.#list();
    const name = list.entries.flatMap((entry) => (entry.key === key ? entry.name : [])).join(", ");
    const agreed = await ask({
      title: t("List.remove", { name }),
      rulesetId: list.ruleset.id,
      intro: t("List.takeOffHint", { name }),
      confirm: { label: t("List.takeOff"), icon: "fa-xmark" },
      controls: () => [],
    });
    if (agreed) await list.setOff(key, true);
  }

  /** The second half of a double click would land on whichever row has moved under the pointer. */
  protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
    if (event.detail <= 1) super._onClickAction(event, button);
  }

  protected handlers(): Handlers {
    return {
      showKind: (button) => {
        this.#kind = LIST_KINDS.find((kind) => kind === keyAt(button)) ?? this.#kind;
        return this.render();
      },
      edit: (button) => this.#edit(button),
      newSkill: async () => askAboutSkill(await this.#list()),
      remove: (button) => this.#askToTakeOff(keyAt(button)),
      putBack: async (button) => (await this.#list()).setOff(keyAt(button), false),
      toggleSecret: (button) => {
        const item = itemAt(button);
        return item && showToPlayers(item, isSecret(item));
      },
      bringBack: () => skillListSetting(rulesetById(this.#rulesetId)).edit([{ kind: "bringBack" }]),
      reset: async () => askToReset(await this.#list()),
      updateActors: () => askToUpdateActors(rulesetById(this.#rulesetId)),
      skillSet: () => askAboutSkillSet(rulesetById(this.#rulesetId)),
      conditions: () => ConditionsWindow.open(),
      currency: askAboutCurrency,
      paste: async () => askToImport(await this.#list()),
      chooseFile: () => this.element.querySelector<HTMLElement>("[type='file']")?.click(),
      export: async () => {
        const list = await this.#list();
        foundry.utils.saveDataToFile(list.toCsv(), "text/csv", list.fileName);
      },
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    const { element } = this;
    element.addEventListener("change", ({ target }) => {
      const input = asControl(target);
      const file = input && "files" in input ? input.files?.[0] : undefined;
      if (file) void attempt(async () => askToImport(await this.#list(), file));
      else if (input?.type === "select-one") this.#rulesetId = input.value;
      void this.render();
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      void attempt(() => this.#drop(event));
    });
  }

  async #drop(event: DragEvent): Promise<void> {
    const file = event.dataTransfer?.files[0];
    if (file) return askToImport(await this.#list(), file);
    const item = await droppedItem(event);
    if (item) await addSkill(await CampaignList.load(rulesetById(this.#rulesetId), "skills"), item);
  }
}
