import { i18n } from "../../core/i18n.ts";
import { cleanHTML, type Data } from "../../utils/index.ts";
import { html, Markup, toElement } from "../html.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import type { Configuration, Options } from "./types.ts";

export interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

export interface DialogOptions extends Options {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  ok?: Partial<DialogButton>;
}

interface DialogConfiguration extends Configuration, Pick<DialogOptions, "modal" | "submit"> {
  content: string;
  buttons: Record<string, DialogButton>;
}

/** Text is cleaned. An element is trusted, but only its HTML is used, so its listeners are lost (typings: dialog). */
function contentOf(content: string | HTMLElement): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length) {
    throw new Error("A dialog's content element must be a div with no attributes.");
  }
  return content.innerHTML;
}

function renderButton({ action, label, icon, type = "submit", ...button }: DialogButton, isDefault: boolean): Markup {
  const states = [isDefault && html` autofocus`, button.disabled && html` disabled`];
  return html`<button type="${type}" data-action="${action}" class="${button.class}" ${states}>
    ${icon && html`<i class="${icon}" inert></i>`}<span>${i18n.localize(label)}</span>
  </button>`;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare readonly options: DialogConfiguration;

  override _initializeApplicationOptions(options: DialogOptions): Configuration {
    const merged = super._initializeApplicationOptions(options);
    const { buttons = [], content = "" } = merged as DialogOptions;
    if (!buttons.length) throw new Error("A dialog needs at least one entry in its buttons.");
    for (const { action } of buttons) merged.actions[action] = DialogV2._onClickButton;
    const byAction = Object.fromEntries(buttons.map((button) => [button.action, button]));
    return { ...merged, content: contentOf(content), buttons: byAction };
  }

  override _renderHTML(): HTMLElement {
    const { content } = this.options;
    const form = toElement(html`
      <form class="dialog-form standard-form" autocomplete="off">
        ${content && html`<div class="dialog-content standard-form">${new Markup(content)}</div>`}
        <footer class="form-footer">${new Markup(this._renderButtons())}</footer>
      </form>
    `);
    form.addEventListener("submit", (event) => void this._onSubmit(event.submitter as HTMLButtonElement, event));
    return form;
  }

  _renderButtons(): string {
    const buttons = Object.values(this.options.buttons);
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    return html`${buttons.map((button) => renderButton(button, button === preferred))}`.text;
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => this._onKeyDown(event));
  }

  _onKeyDown(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  static _onClickButton(this: DialogV2, event: MouseEvent, target: HTMLElement): void {
    void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement | null, event: Event): Promise<this> {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action ?? ""];
    const enabled = [...this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled")];
    for (const control of enabled) control.disabled = true;
    const result = (target && (await button?.callback?.(event, target, this))) ?? button?.action;
    await this.options.submit?.(result, this);
    for (const control of enabled) control.disabled = false;
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static confirm({ yes, no, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...options, position: { width: 400, ...options.position }, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: DialogOptions = {}): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...options, position: { width: 400, ...options.position }, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...options }: DialogOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): Data | null =>
      form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  static wait({ rejectClose = false, close, render, submit, ...options }: DialogOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const answer = async (result: unknown, dialog: DialogV2) => {
        await submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit: answer });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => void render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }
}
