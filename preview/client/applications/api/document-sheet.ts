import { CONST } from "../../core/constants.ts";
import { fail } from "../../core/failures.ts";
import { game, ui } from "../../core/globals.ts";
import { i18n } from "../../core/i18n.ts";
import type { Document } from "../../documents/index.ts";
import { asData, expandObject, getProperty, mergeObject, type Data } from "../../utils/index.ts";
import { FilePicker } from "../apps/file-picker.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { ApplicationV2 } from "./application.ts";
import type { Configuration, HeaderControl, Options, RenderOptions } from "./types.ts";

interface SheetConfiguration<D> extends Configuration {
  document: D;
  viewPermission: number;
  editPermission: number;
}

async function copyUuid(this: DocumentSheetV2): Promise<void> {
  await game.clipboard.copyPlainText(this.document.uuid);
  ui.notifications.info("UUID copied.");
}

async function editImage(this: DocumentSheetV2, _event: Event, image: HTMLElement): Promise<void> {
  const path = image.dataset.edit;
  if (image.tagName !== "IMG" || !path) fail("template", "The editImage action needs an <img> with data-edit.");
  const callback = (source: string) => {
    image.setAttribute("src", source);
    if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  await new FilePicker({ type: "image", current: getProperty(this.document._source, path), callback }).browse();
}

async function save(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  options?: Data,
) {
  if (!this.isEditable) return;
  const { updateData, ...updateOptions } = options ?? {};
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData), updateOptions);
}

export class DocumentSheetV2<D extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    document: null,
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED,
    editPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    window: { controls: [{ action: "copyUuid", icon: "fa-solid fa-passport", label: "Copy UUID" }] },
    actions: { copyUuid, editImage },
    form: { handler: save },
  };

  declare readonly options: SheetConfiguration<D>;

  override _initializeApplicationOptions(options: Options): Configuration {
    const merged = super._initializeApplicationOptions(options);
    const uuid = getProperty(merged.document, "uuid");
    if (typeof uuid !== "string") fail("error", `${this.constructor.name} is constructed with { document }.`);
    return { ...merged, uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}` };
  }

  get document(): D {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document as Document & { type?: string; name?: string };
    const key = `TYPES.${documentName}.${type}`;
    const kind = type && type !== "base" ? i18n.localize(key) : documentName.replace(/\B[A-Z]/g, " $&");
    return `${kind}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission);
  }

  override *_headerControlButtons(): Generator<HeaderControl> {
    for (const control of super._headerControlButtons()) {
      const level = control.ownership;
      if (level === undefined || this.document.testUserPermission(game.user, level)) yield control;
    }
  }

  override _canRender(_options: RenderOptions): void {
    if (!this.isVisible) throw new Error(`You may not view this ${this.document.documentName}.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (this.hasFrame && options.renderContext) options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = { document, source: document._source, fields: document.schema.fields, editable, rootId };
    return { ...(await super._prepareContext(options)), ...own };
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of this.form?.elements ?? []) {
      if (content.contains(control)) control.toggleAttribute("disabled", disabled);
    }
    for (const image of content.querySelectorAll("img[data-edit]")) image.classList.toggle("disabled", disabled);
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: unknown): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), asData(updateData));
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, submitData: Data, options?: Data): Promise<void> {
    await this.document.update(submitData, options);
  }
}
