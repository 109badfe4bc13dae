import { LIST_TYPES, offeredRulesets, type ListKind } from "../../models/campaign.ts";
import { packName, rulesetById } from "../../models/ruleset.ts";
import { skillListSetting } from "../../models/skill-list.ts";
import { rulesetName } from "../../models/wording.ts";
import type { WindowOptions } from "../../platform/applications.ts";
import { createWorldItems, droppedItem, openSheet } from "../../platform/documents.ts";
import { asControl, keyAt } from "../../platform/dom.ts";
import { attempt } from "../../platform/notify.ts";
import { templatePath } from "../../platform/system.ts";
import { t, term } from "../../platform/text.ts";
import type { Handlers } from "../../sheets/editable-sheet.ts";
import { ToolWindow } from "../tool-window.ts";
import { CampaignList } from "./campaign-list.ts";
import { addSkill, askAboutSkill, askToReset, removeSkill } from "./edit-skills.ts";
import { askToImport } from "./import-dialog.ts";
import { askToUpdateActors } from "./update-actors.ts";

const KINDS = Object.keys(LIST_TYPES) as ListKind[];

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
    const { ruleset, kind, entries } = await this.#list();
    const rulesets = offeredRulesets().map(({ id }) => ({ id, name: rulesetName(id), selected: id === ruleset.id }));
    const isSkills = kind === "skills";
    return {
      rulesets: rulesets.length > 1 ? rulesets : [],
      kinds: KINDS.map((id) => ({ id, label: term(ruleset.id, `Sheet.${id}`), active: id === kind })),
      isSkills,
      isEdited: isSkills && skillListSetting(ruleset).value.skills !== null,
      hint: t(isSkills ? "List.skillsHint" : "List.equipmentHint", { count: entries.length }),
      entries: entries.map(({ key, name, data, item }) => ({ key, name, img: data.img, isOwn: !!item })),
    };
  }

  async #edit(key: string): Promise<void> {
    const list = await this.#list();
    if (list.kind === "skills") return askAboutSkill(list, key);
    const entry = list.entries.find((candidate) => candidate.key === key);
    // The pack is the system's, so editing one of its entries starts from a copy in the world.
    const item = entry && (entry.item ?? (await createWorldItems([entry.data]))[0]);
    if (item) openSheet(item);
  }

  protected handlers(): Handlers {
    return {
      showKind: (button) => {
        this.#kind = KINDS.find((kind) => kind === keyAt(button)) ?? this.#kind;
        return this.render();
      },
      edit: (button) => this.#edit(keyAt(button)),
      newSkill: async () => askAboutSkill(await this.#list()),
      remove: async (button) => removeSkill(await this.#list(), keyAt(button)),
      reset: async () => askToReset(await this.#list()),
      updateActors: () => askToUpdateActors(rulesetById(this.#rulesetId)),
      paste: async () => askToImport(await this.#list()),
      chooseFile: () => this.element.querySelector<HTMLElement>("[type='file']")?.click(),
      export: async () => {
        const list = await this.#list();
        foundry.utils.saveDataToFile(list.toCsv(), "text/csv", `${packName(list.ruleset, list.kind)}.csv`);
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
