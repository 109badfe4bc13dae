// A user's hand, which works inside the page because that is many times quicker than real clicks.
import type { Page } from "playwright-core";

function makeHand() {
  const windows = () => [...foundry.applications.instances.values()].filter((app) => app.hasFrame && app.rendered);
  const rest = async () => {
    await preview.settle();
  };
  globalThis.hand = {
    windows,
    rest,
    dialog: () => windows().findLast((app) => !app.document && app.element.querySelector("[type=submit]"))?.element,
    closeAll: () => Promise.all(windows().map((app) => app.close({ animate: false }))),
    async press(button, shiftKey = false) {
      button.dispatchEvent(new PointerEvent("click", { bubbles: true, cancelable: true, shiftKey }));
      await rest();
    },
    async type(input, value) {
      input[input.type === "checkbox" ? "checked" : "value"] = value;
      for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
      await rest();
    },
    async open(owner, editing) {
      const { sheet } = owner;
      if (!sheet.rendered) await sheet.render({ force: true });
      const toggle = sheet.element.querySelector("[data-action=toggleMode]");
      if (toggle && editing !== undefined && sheet.isEditing !== editing) await hand.press(toggle);
      return sheet.element;
    },
    async drop(element, data) {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      element.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
      await rest();
    },
    /** The notices that an action gives rise to. */
    async told(action) {
      const before = ui.notifications.history.length;
      await action();
      return ui.notifications.history.slice(before).map(({ message }) => message.trim());
    },
  };
}

/** Gives the page the global `hand`, now and after every reload. */
export async function lendHand(page: Page) {
  await page.addInitScript(makeHand);
  await page.evaluate(makeHand);
  return page;
}
