import { cleanHTML } from "../../utils/index.ts";
import { find, html, icon } from "../html.ts";

const FRAME = html`
  <button type="button" class="icon toggle" aria-label="Edit">${icon("pen-to-square")}</button>
  <div class="editor-menu">
    <button type="button" class="icon save" aria-label="Save">${icon("floppy-disk")}</button>
  </div>
  <div class="editor-container"><div class="editor-content"></div></div>
`;

/** A plain editable area with the form behaviour of Foundry's editor: it saves on its button or Ctrl+S, not on blur. */
export function proseMirrorElement(): CustomElementConstructor {
  return class extends HTMLElement {
    static formAssociated = true;

    #value = "";
    #enriched = "";
    #open = false;
    #content: HTMLElement | undefined;

    get name(): string {
      return this.getAttribute("name") ?? "";
    }

    get value(): string {
      return this.#open && this.#content ? this.#content.innerHTML : this.#value;
    }

    set value(value: string) {
      this.#value = this.#enriched = value;
      this.#refresh();
      this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
    }

    get disabled(): boolean {
      return this.hasAttribute("disabled");
    }

    set disabled(disabled: boolean) {
      this.toggleAttribute("disabled", disabled);
    }

    get open(): boolean {
      return this.#open;
    }

    set open(open: boolean) {
      this.#open = open || !this.hasAttribute("toggled");
      this.#refresh();
    }

    connectedCallback(): void {
      if (this.#content) return;
      this.#value = this.getAttribute("value") ?? "";
      this.#enriched = this.innerHTML;
      this.removeAttribute("value");
      this.classList.add("editor", "prosemirror");
      this.innerHTML = FRAME.text;
      this.#content = find(this, ".editor-content");
      find(this, ".save").addEventListener("click", () => this.save());
      find(this, ".toggle").addEventListener("click", () => {
        this.open = true;
        this.#content?.focus();
      });
      this.addEventListener("keydown", (event) => {
        if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        this.save();
      });
      this.open = this.hasAttribute("open");
    }

    formDisabledCallback(): void {
      this.#refresh();
    }

    isDirty(): boolean {
      return this.value !== this.#value;
    }

    save(): void {
      const [edited, dirty] = [this.value, this.isDirty()];
      this.open = false;
      this.dispatchEvent(new Event("save", { bubbles: true }));
      if (dirty) this.value = edited;
    }

    #refresh(): void {
      const content = this.#content;
      if (!content) return;
      const editing = this.#open && !this.disabled;
      this.classList.toggle("active", editing);
      this.classList.toggle("inactive", !editing);
      content.innerHTML = this.#open ? cleanHTML(this.#value) : this.#enriched;
      content.classList.toggle("ProseMirror", editing);
      Object.assign(content, {
        contentEditable: String(editing),
        role: editing ? "textbox" : null,
        ariaLabel: editing ? "Text" : null,
      });
      find(this, ".toggle").toggleAttribute("disabled", this.disabled);
    }
  };
}
