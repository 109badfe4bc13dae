import { rememberFocus } from "./focus.ts";

/** Foundry's `prose-mirror` element. Only V14's says whether it has been changed. */
export interface Editor extends HTMLElement {
  name: string;
  value: string;
  open?: boolean;
  isDirty?(): boolean;
}

export function openEditors(root: Element): Editor[] {
  return Array.from(root.querySelectorAll<Editor>("prose-mirror")).filter(
    (editor) => editor.open === true || editor.matches("[open], .active"),
  );
}

function editorName(block: Element): string | undefined {
  return block.querySelector("prose-mirror")?.getAttribute("name") ?? undefined;
}

/** Replaces all of a part but the blocks that hold an open editor, which would lose its text if it left the page. */
export function replaceAroundEditors(prior: HTMLElement, next: HTMLElement): void {
  const kept = Array.from(prior.children).filter((block) => openEditors(block).length);
  const refocus = kept.some((block) => block.matches(":focus-within")) ? undefined : rememberFocus(prior);
  const { scrollTop } = prior;
  for (const block of Array.from(prior.children)) if (!kept.includes(block)) block.remove();
  for (const block of Array.from(next.children)) {
    if (kept[0] && editorName(kept[0]) === editorName(block)) kept.shift();
    else prior.insertBefore(block, kept[0] ?? null);
  }
  prior.scrollTop = scrollTop;
  refocus?.(prior);
}
