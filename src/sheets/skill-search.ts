/** Without spaces, so that "sense motive" finds a name that is written as one word. */
function normalised(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\s]/gu, "")
    .toLowerCase();
}

/** Hides the rows that do not match, in place, so that typing needs no redraw. */
export function filterSkills(sheet: HTMLElement, query: string, showsUnheld: boolean): void {
  const wanted = normalised(query);
  let found = 0;
  for (const group of sheet.querySelectorAll<HTMLElement>(".sw-skill-group")) {
    let shown = 0;
    for (const row of group.querySelectorAll<HTMLElement>(".sw-row")) {
      const isOffered = showsUnheld || !!wanted || row.dataset.itemId !== undefined;
      row.hidden =
        !isOffered || !normalised(`${row.dataset.label ?? ""} ${group.dataset.label ?? ""}`).includes(wanted);
      shown += Number(!row.hidden);
    }
    group.hidden = shown === 0;
    found += shown;
  }
  sheet.querySelector(".sw-no-match")?.toggleAttribute("hidden", found > 0 || !wanted);
}
