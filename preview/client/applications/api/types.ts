import type { Data } from "../../utils/index.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
  scale?: number;
  zIndex?: number;
}

export interface HeaderControl {
  icon: string;
  label: string;
  action: string;
  visible?: boolean | (() => boolean);
  ownership?: string | number;
  onClick?: (event: Event) => unknown;
}

/** `this` is the application that declares the handler. */
export type ActionHandler = (this: never, event: MouseEvent, target: HTMLElement) => unknown;

export interface FormConfig {
  handler?: (this: never, event: Event, form: HTMLFormElement, formData: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface WindowConfig {
  frame: boolean;
  positioned: boolean;
  title: string;
  icon: string | false;
  controls: HeaderControl[];
  minimizable: boolean;
  resizable: boolean;
  contentTag: string;
  contentClasses: string[];
}

export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowConfig;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
  form: FormConfig;
  position: Position;
}

export interface Options extends Data {
  window?: Partial<WindowConfig>;
  actions?: Configuration["actions"];
  form?: FormConfig;
  position?: Position;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  position?: Position;
  window?: { title?: string; icon?: string | false };
  parts?: string[];
  tab?: string | Record<string, string>;
}

export interface Tab {
  id: string;
  label?: string;
  cssClass?: string;
}

export interface TabsConfig {
  tabs: Tab[];
  initial?: string;
  labelPrefix?: string;
}
