import { ui } from "../../core/globals.ts";
import { Panel } from "../api/panel.ts";
import type { Configuration, Options } from "../api/types.ts";

export class AbstractSidebarTab extends Panel {
  static tabName = "";
  static override DEFAULT_OPTIONS: Options = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  override _initializeApplicationOptions(options: Options): Configuration {
    const merged = super._initializeApplicationOptions(options);
    return { ...merged, id: this.tabName, classes: [...merged.classes, `${this.tabName}-sidebar`] };
  }

  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
  }
}
