import { controlView, type ControlView } from "../actions/forms/control-view.ts";
import { pressArrowKey, pressNumberButton, readControl } from "../actions/forms/read-control.ts";
import type { Control } from "../models/controls.ts";
import type { Context, DocumentWindow, RenderOptions, WindowOptions } from "../platform/applications.ts";
import { asControl, isTextBox, type FormControl } from "../platform/dom.ts";
import { ClickGuard, keepingFocus } from "../platform/focus.ts";
import { attempt, explain, warn } from "../platform/notify.ts";
import { enrich, partialsReady } from "../platform/templates.ts";
import { storedValue } from "../platform/documents.ts";
import { t } from "../platform/text.ts";
import { tabToNextNumber } from "./number-columns.ts";

export type Handlers = Record<string, (button: HTMLElement, event: MouseEvent) => unknown>;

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
    readonly #clicks = new ClickGuard();

    protected abstract get rulesetId(): string | undefined;
    protected abstract get opensEditing(): boolean;
    protected abstract saveField(path: string, value: unknown, input: FormControl): Promise<void>;

    /** What anyone who can see the sheet may click. Their buttons carry `data-open-to-all`. */
    protected viewerHandlers(): Handlers {
      return {};
    }

    protected ownerHandlers(): Handlers {
      return {
        number: (button) => this.#save(pressNumberButton(button)),
        toggleMode: () => {
          this.#wantsEditing = !this.isEditing;
          return this.render();
        },
      };
    }

    get isEditing(): boolean {
      this.#wantsEditing ??= this.opensEditing;
      return this.isEditable && this.#wantsEditing;
    }

    protected views(controls: readonly Control[], scope = ""): ControlView[] {
      return controls.map((control) => controlView(control, `${this.id}-${scope}`));
    }

    /** A rich text field under `system`, as the `prose` partial draws it. */
    protected async prose(field: string) {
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
      return { ...(await super._preparePartContext(partId, context, options)), tab };
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      const { element } = this;
      this.#clicks.watch(element);
      // Text that was put back after a redraw raises no change event when the user leaves it.
      element.addEventListener("focusout", ({ target }) => {
        const input = asControl(target);
        if (input && isTextBox(input)) void this.#save(input);
      });
      element.addEventListener("keydown", (event) => {
        const input = asControl(event.target);
        const isEnter = event.key === "Enter" && input?.type === "text" && !!input.dataset.field;
        if (isEnter) event.preventDefault();
        tabToNextNumber(event);
        void this.#save(isEnter ? input : pressArrowKey(event));
      });
    }

    protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      this.element.classList.toggle("sw-editing", this.isEditing);
      if (this.rulesetId) this.element.classList.add(`sw-${this.rulesetId}`);
      // Foundry disables every control for a user who may only look, tabs and the search box included.
      for (const control of this.element.querySelectorAll("[data-open-to-all]")) control.removeAttribute("disabled");
    }

    protected override _onClickAction(event: PointerEvent, button: HTMLElement): void {
      const handlers = { ...this.viewerHandlers(), ...(this.isEditable && this.ownerHandlers()) };
      const handler = handlers[button.dataset.action ?? ""];
      if (handler && event.button === 0) void attempt(() => handler(button, event), this.rulesetId);
    }

    /** Foundry would submit the whole form, where one bad input blocks every save. Only rich text still goes that way. */
    protected override _onChangeForm(formConfig: object, event: Event): void {
      const input = asControl(event.target);
      if (input) void this.#save(input);
      else super._onChangeForm(formConfig, event);
    }

    async #save(input: FormControl | null): Promise<void> {
      const path = input?.dataset.field;
      if (!input || !path || !this.isEditable) return;
      const box = isTextBox(input) ? input : null;
      const saved = box?.defaultValue ?? "";
      if (box?.value === saved) return;
      if (box) box.defaultValue = box.value;
      try {
        await this.saveField(path, readControl(input), input);
      } catch (error) {
        if (box) box.value = box.defaultValue = saved;
        warn(explain(error, this.rulesetId));
      }
    }
  }
  return EditableSheet;
}
