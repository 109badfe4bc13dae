import { type SheetClass, WindowBase } from "../platform/applications.ts";
import { attempt } from "../platform/notify.ts";

/** Foundry's settings menus take a window class. This one opens another window in its own place, which may load first. */
export function launcher(open: () => Promise<unknown>): SheetClass {
  return class extends WindowBase {
    override render(): Promise<this> {
      void attempt(open);
      return Promise.resolve(this);
    }
  };
}
