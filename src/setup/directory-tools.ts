import type { KeyIn } from "../platform/language.ts";
import { attempt } from "../platform/notify.ts";
import { t } from "../platform/text.ts";

export interface Tool {
  id: KeyIn<"Tool">;
  icon: string;
  isForPlayers?: boolean;
  isOffered?(): boolean;
  open(): unknown;
}

function toolButton(page: Document, tool: Tool): HTMLElement {
  const button = page.createElement("button");
  const icon = page.createElement("i");
  button.type = "button";
  button.dataset.tool = tool.id;
  icon.className = `fa-solid ${tool.icon}`;
  icon.ariaHidden = "true";
  button.append(icon, t(`Tool.${tool.id}`));
  button.addEventListener("click", () => void attempt(() => tool.open()));
  return button;
}

/** The buttons at the top of the Actors tab. Foundry's markup is no API, so any place in the tab will do. */
export function addDirectoryTools(directory: HTMLElement, tools: readonly Tool[]): void {
  directory.querySelector(".sw-tools")?.remove();
  const offered = tools.filter((tool) => (game.user.isGM || tool.isForPlayers) && (tool.isOffered?.() ?? true));
  const bar = directory.ownerDocument.createElement("div");
  bar.className = "skillwright sw-embedded sw-tools";
  bar.append(...offered.map((tool) => toolButton(directory.ownerDocument, tool)));
  (directory.querySelector(".directory-header") ?? directory).append(bar);
}
