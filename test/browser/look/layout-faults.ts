/**
 * Runs in the page. Lists what is cut off, sticks out sideways, overlaps or is set too small inside an element.
 * It is handed to `evaluate`, so it can use nothing from outside itself.
 */
export function layoutFaults(root: HTMLElement): string[] {
  const SMALLEST_TEXT = 12;
  const SLACK = 1.5;
  const faults = new Set<string>();
  const name = (element) =>
    `${element.localName}.${element.classList[0] ?? ""} "${(element.innerText || element.ariaLabel || "").slice(0, 30)}"`;
  const report = (what, ...elements) => faults.add(`${what}: ${elements.map(name).join(" and ")}`.replace(/\s+/g, " "));

  // Foundry's own editor and what is there for screen readers alone are left out.
  const isDrawn = (element) =>
    element.checkVisibility() && !element.closest("prose-mirror, option, .sw-unseen") && element.offsetHeight > 1;
  const elements = [root, ...root.querySelectorAll("*")].filter(isDrawn);
  const frame = root.getBoundingClientRect();
  const marks = [];
  const range = document.createRange();
  const areas = new Set([root]);

  for (const element of elements) {
    const style = getComputedStyle(element);
    const isField = element.matches("input, select, textarea");
    const scrollsDown = ["auto", "scroll"].includes(style.overflowY);
    if (scrollsDown) areas.add(element);
    if (!isField && style.overflowX !== "visible" && element.scrollWidth > element.clientWidth + SLACK) {
      report("runs off sideways", element);
    }
    if (
      !isField &&
      !scrollsDown &&
      style.overflowY !== "visible" &&
      element.scrollHeight > element.clientHeight + SLACK
    ) {
      report("is cut off", element);
    }
    if (element.matches("[data-kind=number]") && element.scrollWidth > element.clientWidth + SLACK) {
      report("hides part of its number", element);
    }
    if (isField || element.matches("img, progress")) marks.push({ element, box: element.getBoundingClientRect() });

    for (const text of [...element.childNodes].filter((node) => node instanceof Text && node.data.trim() && !isField)) {
      if (parseFloat(style.fontSize) < SMALLEST_TEXT) report("is too small", element);
      range.selectNode(text);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // A line's box is taller than its letters.
        marks.push({ element, box: { left, right, top: top + height / 4, bottom: bottom - height / 4 } });
        const button = element.closest("button")?.getBoundingClientRect() ?? frame;
        if (left < button.left - SLACK || right > button.right + SLACK) report("sticks out", element);
      }
    }
  }

  // Things in different scrolling areas pass behind one another, which is no overlap.
  const areaOf = (element) => (areas.has(element) ? element : areaOf(element.parentElement));
  for (const mark of marks) mark.area = areaOf(mark.element);
  marks.sort((a, b) => a.box.top - b.box.top);
  marks.forEach((a, index) => {
    for (const b of marks.slice(index + 1)) {
      if (b.box.top >= a.box.bottom - SLACK) break;
      const shared = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      if (shared > SLACK && a.area === b.area && a.element !== b.element) report("overlaps", a.element, b.element);
    }
  });
  return [...faults];
}
