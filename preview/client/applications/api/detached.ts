import { game } from "../../core/globals.ts";
import { randomID } from "../../utils/index.ts";

/** Opens a browser window of an application's size, with this page's styles and keys and no scripts of its own. */
export async function openDetachedWindow({ offsetWidth, offsetHeight }: HTMLElement): Promise<Window> {
  const opened = open("", randomID(), `popup,width=${offsetWidth},height=${offsetHeight}`);
  if (!opened) throw new Error("The browser has blocked the new window.");
  const { head, body } = opened.document;
  const styles = Array.from(document.head.querySelectorAll("link[rel=stylesheet], style"), (style) =>
    head.appendChild(style.cloneNode(true)),
  );
  body.className = document.body.className;
  game.keybindings.listenTo(opened);
  await Promise.all(styles.map((style) => new Promise((resolve) => style.addEventListener("load", resolve))));
  return opened;
}
