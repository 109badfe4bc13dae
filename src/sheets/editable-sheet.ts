import { controlView, type ControlView } from "../forms/control-view.ts";
import type { Control } from "../forms/controls.ts";
import { pendingValue } from "../history/steps.ts";
import type { Context, DocumentWindow, RenderOptions, WindowOptions } from "../platform/applications.ts";
import { storedValue, update } from "../platform/documents.ts";
import { asControl, closest, type FormControl, type Handlers } from "../platform/dom.ts";
import { type Editor, openEditors, replaceAroundEditors } from "../platform/editors.ts";
import { ClickGuard, keepingFocus } from "../platform/focus.ts";
import { attempt } from "../platform/notify.ts";
import { enrich, partialsReady } from "../platform/templates.ts";
import { t } from "../platform/text.ts";
import { FieldSaver } from "./field-saver.ts";
import { tabToNextNumber } from "./number-columns.ts";

/** Another user's write can leave a stored number a step behind for a moment, and its box must not jump back. */
function settled(control: Control, holder: Actor.Implementation | Item.Implementation): Control {
  if (control.kind !== "number" || control.value !== storedValue(holder, control.name)) return control;
  const value = pendingValue(holder, control.name);
  return typeof value === "number" ? { ...control, value } : control;
}

/** What actor and item sheets share: play and edit modes, buttons, and fields that save one at a time. */
export function editableSheet<Document extends Actor.Implementation | Item.Implementation>(
  Base: typeof DocumentWindow<Document>,
) {
  abstract class EditableSheet extends keepingFocus(Base) {
    static override DEFAULT_OPTIONS: WindowOptions = {
      classes: ["skillwright", "sw-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    #wantsEditing: boolean | undefined;
    #looks: string[] = [];
    readonly #clicks = new ClickGuard();
    protected readonly fields = new FieldSaver({
      rulesetId: () => this.rulesetId,
      isTally: (path) => this.isTally(path),
      set: (path, value, input) => this.saveField(path, value, input),
      adjust: (path, by, input) => this.adjustField(path, by, input),
      drawn: () => this.render({ parts: [] }),
    });

    protected abstract get rulesetId(): string | undefined;
    protected abstract get opensEditing(): boolean;
    protected abstract saveField(path: string, value: unknown, input: FormControl): Promise<void>;
    protected abstract adjustField(path: string, by: number, input: FormControl): Promise<void>;
    /** What one part's template needs. It is built only when that part is drawn. */
    protected abstract partContext(partId: string): Context | Promise<Context>;

    /** Whether the field is a running count, in which a number with a sign is a change. */
    protected isTally(path: string): boolean {
      return ["system.quantity", "system.ammunition.value"].includes(path);
    }

    /** What anyone who can see the sheet may click. Their buttons carry `data-open-to-all`. */
    protected viewerHandlers(): Handlers {
      return {};
    }

    protected ownerHandlers(): Handlers {
      return {
        number: (button) => this.fields.pressNumberButton(button),
        toggleMode: () => this.setEditing(!this.isEditing),
      };
    }

    protected setEditing(isWanted: boolean): Promise<this> {
      this.#wantsEditing = isWanted;
      return this.render();
    }

    get isEditing(): boolean {
      this.#wantsEditing ??= this.opensEditing;
      return this.isEditable && this.#wantsEditing;
    }

    /** `itemId` names the actor's item that the controls belong to. */
    protected views(controls: readonly Control[], itemId = ""): ControlView[] {
      const { document } = this;
      const holder = (document instanceof Actor ? document.items.get(itemId) : undefined) ?? document;
      return controls.map((control) => controlView(settled(control, holder), `${this.id}-${itemId}`));
    }

    /** A rich text field under `system`, as the `prose` partial draws it. */
    protected async prose(field: "biography" | "notes" | "gmNotes" | "description") {
      const value = String(storedValue(this.document, `system.${field}`));
      const { uuid } = this.document;
      return {
        name: `system.${field}`,
        label: t(`Sheet.${field}`),
        value,
        uuid,
        html: await enrich(value, this.document),
      };
    }

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      await Promise.all([partialsReady(), this.#clicks.released]);
      const { name, img } = this.document;
      const [nameInput] = this.views([{ kind: "text", name: "name", label: t("Sheet.name"), value: name }]);
      const shared = { name, img, nameInput, editing: this.isEditing, isGM: game.user.isGM };
      return { ...(await super._prepareContext(options)), ...shared, tabs: this._prepareTabs("primary") };
    }

    protected override async _preparePartContext(partId: string, context: Context, options: RenderOptions) {
      const tab: unknown = foundry.utils.getProperty(context, `tabs.${partId}`);
      return {
        ...(await super._preparePartContext(partId, context, options)),
        ...(await this.partContext(partId)),
        tab,
      };
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const { element } = this;
      this.#clicks.watch(element);
      this.fields.watch(element);
      element.addEventListener("keydown", tabToNextNumber);
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions) {
      const whole: Record<string, HTMLElement> = {};
      this.fields.whileRedrawing(() => {
        for (const [id, part] of Object.entries(parts)) {
          const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
          if (prior && openEditors(prior).length) replaceAroundEditors(prior, part);
          else whole[id] = part;
        }
        super._replaceHTML(whole, content, options);
      });
      this.fields.showUnsaved();
    }

    /** Closing saves whatever is being typed, unless the sheet closes because its document has been deleted. */
    protected override async _preClose(options: RenderOptions): Promise<void> {
      await super._preClose(options);
      const typedIn = asControl(this.element.querySelector(":focus"));
      if (await fromUuid(this.document.uuid)) {
        this.fields.save(typedIn);
        this.#saveEditors(openEditors(this.element).filter((editor) => editor.isDirty?.() ?? true));
      }
      this.fields.whileRedrawing(() => typedIn?.toggleAttribute("disabled", true));
    }

    protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      this.element.classList.toggle("sw-editing", this.isEditing);
      // A game from the workshop can go, or be swapped, under an open sheet.
      this.element.classList.remove(...this.#looks);
      this.#looks = this.rulesetId ? [`sw-${this.rulesetId}`] : [];
      this.element.classList.add(...this.#looks);
      // Foundry disables every control for a user who may only look, tabs and the search box included.
      for (const control of this.element.querySelectorAll("[data-open-to-all]")) control.removeAttribute("disabled");
    }

    protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
      const handlers = { ...this.viewerHandlers(), ...(this.isEditable && this.ownerHandlers()) };
      const handler = handlers[button.dataset.action ?? ""];
      if (handler && event.button === 0) void attempt(() => handler(button, event), this.rulesetId);
    }

    /** Foundry would submit the whole form, and with it any other open editor. Only a module's inputs still go that way. */
    protected override _onChangeForm(formConfig: object, event: Event): void {
      const editor = closest(event.target, "prose-mirror");
      if (editor === event.target) this.#saveEditors([editor as Editor]);
      else if (!editor && (event.target as Element).hasAttribute("name")) super._onChangeForm(formConfig, event);
    }

    #saveEditors(editors: readonly Editor[]): void {
      const texts = Object.fromEntries(editors.map(({ name, value }) => [name, value]));
      if (editors.length && this.isEditable) void attempt(() => update(this.document, texts), this.rulesetId);
    }
  }
  return EditableSheet;
}
