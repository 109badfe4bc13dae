import { asData } from "../../utils/index.ts";
import { DialogV2 } from "../api/dialog.ts";
import { html } from "../html.ts";

interface FilePickerOptions {
  type?: string;
  current?: unknown;
  callback?: (path: string, picker: FilePicker) => unknown;
}

/** The preview has no file browser: it asks for a path. */
export class FilePicker {
  readonly options: FilePickerOptions;

  constructor(options: FilePickerOptions = {}) {
    this.options = options;
  }

  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  async browse(): Promise<void> {
    const input = html`<input type="text" name="path" value="${this.options.current as string}" autofocus />`;
    const answer = await DialogV2.input({
      classes: ["file-picker"],
      window: { title: "Choose a file", icon: "fa-solid fa-file-image" },
      content: html`<label>Path or address ${input}</label>`.text,
    });
    const { path } = asData(answer);
    if (typeof path === "string" && path) await this.options.callback?.(path, this);
  }

  render(): Promise<void> {
    return this.browse();
  }
}
