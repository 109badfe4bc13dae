import { SYSTEM_ID } from "./system.ts";

type Mixin = typeof foundry.applications.api.HandlebarsApplicationMixin;
export type TemplatePart = foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart;
export type Context = Record<string, unknown>;

export interface RenderOptions {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  /** The write that a document's sheet is redrawn for, such as `updateActor`, and its data. */
  renderContext?: string;
  renderData?: object;
}

export interface Tab {
  id: string;
  icon: string;
}

export interface WindowOptions {
  id?: string;
  tag?: string;
  classes?: string[];
  position?: Partial<foundry.applications.api.ApplicationV2.Position>;
  window?: Partial<foundry.applications.api.ApplicationV2.WindowConfiguration>;
  form?: Partial<foundry.applications.api.ApplicationV2.FormConfiguration>;
}

/**
 * The members of ApplicationV2 and its Handlebars mixin that we use. Extending the typings' mixin over a
 * document sheet overflows the compiler's stack, so the shape is declared here once.
 */
export declare class HandlebarsWindow {
  constructor(options?: WindowOptions);
  static DEFAULT_OPTIONS: WindowOptions;
  static PARTS: Record<string, TemplatePart>;
  static TABS: Record<string, { tabs: Tab[]; initial: string; labelPrefix: string }>;
  tabGroups: Record<string, string | null>;
  get id(): string;
  get title(): string;
  get element(): HTMLElement;
  get rendered(): boolean;
  render(options?: RenderOptions): Promise<this>;
  close(): Promise<this>;
  bringToFront(): void;
  setPosition(): void;
  changeTab(tab: string, group: string): void;
  protected _configureRenderOptions(options: RenderOptions): void;
  protected _configureRenderParts(options: RenderOptions): Record<string, TemplatePart>;
  protected _prepareContext(options: RenderOptions): Promise<Context>;
  protected _preparePartContext(partId: string, context: Context, options: RenderOptions): Promise<Context>;
  protected _prepareTabs(group: string): Record<string, foundry.applications.api.ApplicationV2.Tab>;
  protected _preRender(context: Context, options: RenderOptions): Promise<void>;
  protected _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void;
  protected _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: object): void;
  protected _syncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: object): void;
  protected _attachFrameListeners(): void;
  protected _onFirstRender(context: Context, options: RenderOptions): Promise<void>;
  protected _onRender(context: Context, options: RenderOptions): Promise<void>;
  protected _preClose(options: RenderOptions): Promise<void>;
  protected _onClose(options: RenderOptions): void;
  protected _onClickAction(event: PointerEvent, target: HTMLElement): void;
  protected _onChangeForm(formConfig: object, event: Event): void;
  protected _onSubmitForm(formConfig: object, event: Event): Promise<void>;
}

export declare class DocumentWindow<Document> extends HandlebarsWindow {
  get document(): Document;
  get isEditable(): boolean;
  /** Actor sheets only. */
  protected _canDragStart(selector: string): boolean;
  protected _canDragDrop(selector: string): boolean;
  protected _onDropItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation | null>;
}

const { api, sheets, apps } = foundry.applications;
const withHandlebars = api.HandlebarsApplicationMixin as unknown as (base: Parameters<Mixin>[0]) => unknown;

export const WindowBase = withHandlebars(api.ApplicationV2) as typeof HandlebarsWindow;
export const ActorSheetBase = withHandlebars(sheets.ActorSheetV2) as typeof DocumentWindow<Actor.Implementation>;
export const ItemSheetBase = withHandlebars(sheets.ItemSheetV2) as typeof DocumentWindow<Item.Implementation>;

export type SheetClass = new (...args: never[]) => HandlebarsWindow;

export function registerSheet(documentName: "Actor" | "Item", sheet: SheetClass, types: string[]): void {
  const options = { types, makeDefault: true, label: "SKILLWRIGHT.Sheet.label" };
  apps.DocumentSheetConfig.registerSheet(CONFIG[documentName].documentClass, SYSTEM_ID, sheet as never, options);
}

export function redrawWindows(isOurs: (window: object) => boolean): void {
  for (const window of foundry.applications.instances.values()) if (isOurs(window)) void window.render();
}
