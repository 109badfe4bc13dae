/** Without spaces, so that "sense motive" finds a name that is written as one word. */
function normalised(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();
}

/**
 * Hides the rows that do not match, in place, so that typing needs no redraw. With no search, edit mode lists what is
 * held, and play mode what is trained.
 */
export function filterSkills(sheet: HTMLElement, query: string, showsAll: boolean): void {
  const isShort = !!sheet.querySelector(".sw-skill-columns[data-trained-first]");
  const isOffered = ({ dataset, classList }: HTMLElement) =>
    dataset.itemId !== undefined && !(isShort && classList.contains("sw-muted"));
  const wanted = normalised(query);
  let found = 0;
  for (const group of sheet.querySelectorAll<HTMLElement>(".sw-skill-group")) {
    let shown = 0;
    for (const row of group.querySelectorAll<HTMLElement>(".sw-row")) {
      const name = normalised(`${row.dataset.label ?? ""} ${group.dataset.label ?? ""}`);
      row.hidden = wanted ? !name.includes(wanted) : !showsAll && !isOffered(row);
      shown += Number(!row.hidden);
    }
    group.hidden = shown === 0;
    // A family can be rolled, so it heads whatever shows of it.
    if (shown && !wanted) group.querySelector(".sw-heads[data-item-id]")?.removeAttribute("hidden");
    found += shown;
  }
  sheet.querySelector(".sw-no-match")?.toggleAttribute("hidden", found > 0 || !wanted);
}
