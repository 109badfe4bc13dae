import { i18n } from "../../core/i18n.ts";
import { cleanHTML, escapeHTML, type Data } from "../../utils/index.ts";
import { find, html, toElement } from "../html.ts";

type Kind = "info" | "warning" | "error" | "success";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  permanent?: boolean;
  progress?: boolean;
}

interface Update extends NotifyOptions {
  message?: string;
  pct?: number;
}

export interface Notification {
  id: number;
  type: Kind;
  message: string;
  pct: number;
  element: HTMLElement;
  update(update: Update): void;
  remove(): void;
}

const LIFETIME = 5000;
const MOST_SHOWN = 5;

/** A message is cleaned HTML, and only the values given in `format` are escaped (typings: notifications). */
function compose(message: string, { localize, format, escape = true }: NotifyOptions): string {
  if (!format) return cleanHTML(localize ? i18n.localize(message) : message);
  const values = Object.entries(format).map(([key, value]): [string, unknown] => [
    key,
    escape ? escapeHTML(value) : value,
  ]);
  return cleanHTML(i18n.format(message, Object.fromEntries(values)));
}

export class Notifications {
  /** Every notification since the page loaded, with its text as shown. Foundry has no such list; tests read it. */
  readonly history: Notification[] = [];

  notify(message: string | Error, type: Kind = "info", options: NotifyOptions = {}): Notification {
    const element = toElement(html`<li class="notification ${type} ${options.progress && "progress"}"><p></p></li>`);
    const remove = () => element.remove();
    const update = ({ message, pct = notification.pct, ...wording }: Update) => {
      if (message !== undefined) find(element, "p").innerHTML = compose(message, wording);
      Object.assign(notification, { message: element.textContent, pct });
      element.style.setProperty("--pct", `${pct * 100}%`);
      if (options.progress && pct >= 1) setTimeout(remove, LIFETIME / 10);
    };
    const notification: Notification = {
      id: this.history.length + 1,
      type,
      message: "",
      pct: 0,
      element,
      update,
      remove,
    };
    update({ ...options, message: message instanceof Error ? escapeHTML(message.message) : message });
    this.history.push(notification);

    const list = find(document, "#notifications");
    list.append(element);
    if (list.childElementCount > MOST_SHOWN) list.querySelector("li:not(.progress, .permanent)")?.remove();
    element.classList.toggle("permanent", Boolean(options.permanent));
    element.addEventListener("click", remove);
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME);
    return notification;
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  #find(notification: Notification | number): Notification | undefined {
    return typeof notification === "number" ? this.history[notification - 1] : notification;
  }

  update(notification: Notification | number, update: Update): void {
    this.#find(notification)?.update(update);
  }

  remove(notification: Notification | number): void {
    this.#find(notification)?.remove();
  }

  has(notification: Notification | number): boolean {
    return this.#find(notification)?.element.isConnected ?? false;
  }

  clear(): void {
    for (const notification of this.history) notification.remove();
  }
}

export const createNotifications = () => new Notifications();
