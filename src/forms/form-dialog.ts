import { WindowBase, type Context, type RenderOptions, type WindowOptions } from "../platform/applications.ts";
import { asControl, dialogAt, isTextBox, type FormControl } from "../platform/dom.ts";
import { keepingFocus } from "../platform/focus.ts";
import { attempt, explain } from "../platform/notify.ts";
import { currentPress, type Press } from "../platform/presses.ts";
import { templatePath } from "../platform/system.ts";
import { partialsReady, render } from "../platform/templates.ts";
import { keepOnScreen, showWindow } from "../platform/windows.ts";
import { controlView } from "./control-view.ts";
import type { Control, FormValues } from "./controls.ts";
import { pressArrowKey, pressNumberButton, readControl } from "./read-control.ts";

export interface FormPreview {
  lines?: string[];
  warnings?: string[];
  template?: string;
  context?: object;
  /** The form cannot be sent as it stands, and the preview says why. */
  blocks?: boolean;
}

/** A button under the controls that opens something else. */
export interface FormLink {
  label: string;
  icon: string;
  /** The form closes unanswered once `open` has resolved to something. */
  replaces?: boolean;
  /** `fill` sets controls, as if the user had. */
  open(values: FormValues, fill: (values: FormValues) => void): unknown;
}

export interface FormSpec {
  title: string;
  /** Gives the dialog the colours and words of a ruleset. */
  rulesetId?: string;
  intro?: string;
  width?: number;
  confirm: { label: string; icon: string };
  links?: FormLink[];
  /** What the form starts with, beside its controls' own values. */
  values?: FormValues;
  /** Asked again after each choice, so that one control can add, remove or disable others. */
  controls(values: FormValues): Control[];
  /** Follows every keystroke. What it throws as a refusal or a rule error is shown, and stops the form. */
  preview?(values: FormValues): FormPreview;
  /** The preview also follows what others do while the form is open. */
  isLive?: boolean;
}

interface Question {
  title: string;
  press: Press;
  dialog?: FormDialog;
}

const unanswered = new Set<Question>();

/** Resolves to the form's values, or to null if it is closed or the same button has already opened it. */
export async function ask(spec: FormSpec): Promise<FormValues | null> {
  const { title } = spec;
  const press = currentPress();
  const twin = [...unanswered].find((asked) => asked.press === press && asked.title === title);
  if (twin && press.clicks > 1) return twin.dialog?.takeFocus().then(() => null) ?? null;
  const question: Question = { title, press };
  unanswered.add(question);
  // The second half of a double click lifts the window that was clicked over its dialog.
  const comeBack = ({ target }: Event) => {
    if (currentPress() === press && !dialogAt(target)) void question.dialog?.takeFocus();
  };
  const page = press.control?.ownerDocument;
  page?.addEventListener("dblclick", comeBack);
  return new Promise<FormValues | null>((resolve, reject) => {
    question.dialog = new FormDialog(spec, resolve);
    showWindow(question.dialog).catch(reject);
  }).finally(() => {
    unanswered.delete(question);
    page?.removeEventListener("dblclick", comeBack);
  });
}

export function refreshLiveForms(): void {
  for (const { dialog } of unanswered) dialog?.followTable();
}

export class FormDialog extends keepingFocus(WindowBase) {
  static override DEFAULT_OPTIONS: WindowOptions = { tag: "form", classes: ["skillwright", "sw-dialog"] };

  /** The button is a part of its own, so that a redraw can never swallow a click on it. */
  static override PARTS = {
    controls: { template: templatePath("dialog/controls"), scrollable: [""] },
    preview: { template: templatePath("dialog/preview") },
    footer: { template: templatePath("dialog/footer") },
  };

  readonly #spec: FormSpec;
  readonly #answer: (values: FormValues | null) => void;
  /** Only what the user has set, so that the other controls' defaults can follow their choices. */
  readonly #entered: FormValues = {};
  readonly #faults = new Map<string, string>();
  #controls: Control[];
  /** Gets the focus back, so that someone at the keyboard goes on from where they were. */
  #opener: HTMLElement | null = null;
  #shownPreview = "";
  /** Waits for the rest of a batch of writes, and redraws only what has changed, so that no click is swallowed. */
  readonly #refreshSoon = foundry.utils.debounce(() => {
    if (this.rendered && JSON.stringify(this.#preview()) !== this.#shownPreview)
      void this.render({ parts: ["preview"] });
  }, 0);

  constructor(spec: FormSpec, answer: (values: FormValues | null) => void) {
    const classes = spec.rulesetId ? [`sw-${spec.rulesetId}`] : [];
    super({ classes, window: { title: spec.title }, position: { width: spec.width ?? 420 } });
    this.#spec = spec;
    this.#answer = answer;
    this.#controls = spec.controls({ ...spec.values });
  }

  get #values(): FormValues {
    const shown = Object.fromEntries(this.#controls.map(({ name, value }) => [name, value]));
    return { ...this.#spec.values, ...shown, ...this.#entered };
  }

  #preview(): FormPreview & { faults: string[] } {
    if (this.#faults.size) return { faults: [...this.#faults.values()] };
    try {
      return { ...this.#spec.preview?.(this.#values), faults: [] };
    } catch (error) {
      return { faults: [explain(error, this.#spec.rulesetId)] };
    }
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    await partialsReady();
    const preview = this.#preview();
    if (this.#spec.isLive) this.#shownPreview = JSON.stringify(preview);
    const values = this.#values;
    return {
      ...(await super._prepareContext(options)),
      intro: this.#spec.intro,
      confirm: this.#spec.confirm,
      links: this.#spec.links,
      controls: this.#controls.map((control) =>
        controlView({ ...control, value: values[control.name] } as Control, this.id),
      ),
      preview: { ...preview, html: preview.template && (await render(preview.template, preview.context ?? {})) },
    };
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("input", ({ target }) => this.#read(asControl(target)));
    // A click between the controls leaves the focus in the dialog, where Escape finds it.
    element.tabIndex = -1;
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("submit", (event) => this.#submit(event));
    this.#opener = element.ownerDocument.querySelector(":focus");
    this.#focusFirst();
  }

  #focusFirst(): void {
    const first = this.element.querySelector<HTMLElement>("[data-kind='text'], textarea");
    (first ?? this.element.querySelector<HTMLElement>("[type='submit']"))?.focus();
  }

  followTable(): void {
    if (this.#spec.isLive) this.#refreshSoon();
  }

  /** Comes to the front again, once it is drawn. */
  async takeFocus(): Promise<void> {
    await this.render({ parts: ["preview"] });
    if (!this.rendered) return;
    this.bringToFront();
    this.#focusFirst();
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!options.isFirstRender) keepOnScreen(this);
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (event.button !== 0) return;
    const link = this.#spec.links?.[Number(target.dataset.link)];
    if (link) void attempt(() => this.#follow(link), this.#spec.rulesetId);
    else if (target.dataset.values) this.#fill(JSON.parse(target.dataset.values) as FormValues);
    else this.#read(pressNumberButton(target));
  }

  /** Left to Foundry, Escape would close every window or, in a field, none. */
  #onKey(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.isComposing) {
      this.#read(pressArrowKey(event));
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    void this.close();
  }

  /** A button in the preview may set controls, which it names in `data-values`. */
  #fill(values: FormValues): void {
    Object.assign(this.#entered, values);
    this.#reshape();
    void this.render({ parts: ["controls", "preview"] });
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    // After a submit the focus may since have gone to the next dialog.
    if (!this.#opener?.ownerDocument.querySelector(":focus")) this.#opener?.focus();
    this.#answer(null);
  }

  async #follow(link: FormLink): Promise<void> {
    if ((await link.open(this.#values, (values) => this.#fill(values))) && link.replaces) await this.close();
  }

  #read(input: FormControl | null): void {
    const name = input?.dataset.field;
    if (!input || !name) return;
    this.#faults.delete(name);
    try {
      this.#entered[name] = readControl(input);
    } catch (error) {
      this.#faults.set(name, explain(error));
    }
    input.setAttribute("aria-invalid", String(this.#faults.has(name)));
    const names = (controls: Control[]) => controls.map((control) => control.name).join();
    const before = this.#controls;
    if (!this.#faults.size) this.#reshape();
    // Typing changes the controls only when it adds or removes one.
    const isReshaped = !this.#faults.size && (!isTextBox(input) || names(this.#controls) !== names(before));
    if (!isReshaped) this.#controls = before;
    void this.render({ parts: isReshaped ? ["controls", "preview"] : ["preview"] });
  }

  #reshape(): void {
    try {
      this.#controls = this.#spec.controls({ ...this.#spec.values, ...this.#entered });
    } catch (error) {
      // The preview runs into the same fault and shows it; the controls stay, so that it can be put right.
      explain(error, this.#spec.rulesetId);
    }
  }

  #submit(event: Event): void {
    event.preventDefault();
    const { faults, blocks } = this.#preview();
    // The cause may have come since the preview was drawn, as when a target is deleted.
    if (faults.length || blocks) return void this.render({ parts: ["preview"] });
    this.#opener?.focus();
    this.#answer(this.#values);
    void this.close();
  }
}
