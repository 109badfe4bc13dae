/**
 * Runs in the page. Gives a function that lists what axe finds wrong with an element, in the theme that is showing.
 * The rules for contrast and target size map the whole page first, so they run only where they could find something new.
 */
export function accessChecker() {
  const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const SMALLEST_TARGET = 24;
  const judged = new Set<string>();
  const drawn = (root, selector) =>
    [root, ...root.querySelectorAll("*")].filter(
      (element) => element.matches(selector) && !element.closest("prose-mirror") && element.checkVisibility(),
    );

  /** Each text with all that decides its contrast: its colour and size, and every layer behind it. */
  function colouredTexts(root) {
    const layers = new Map([[null, ""]]);
    const behind = (element) => {
      if (!layers.has(element)) {
        const { backgroundColor, backgroundImage, opacity } = getComputedStyle(element);
        const layer = `${backgroundColor} ${backgroundImage} ${opacity};`;
        layers.set(element, behind(element.parentElement) + layer.replace("rgba(0, 0, 0, 0) none 1;", ""));
      }
      return layers.get(element);
    };
    // axe passes over symbols, and fields that show no text.
    const hasText = (element) =>
      element.matches("select, input:not([type=checkbox], [type=radio])") ||
      [...element.childNodes].some((node) => node instanceof Text && /[\p{L}\p{N}]/u.test(node.data));
    return drawn(root, "*")
      .filter(hasText)
      .map((element) => {
        const { color, fontSize, fontWeight, textShadow } = getComputedStyle(element);
        const isOff = !!element.closest(":disabled");
        return [element, [color, fontSize, fontWeight, textShadow, isOff, behind(element)].join()];
      });
  }

  /** axe gives no verdict on text over a picture, so a header's pattern gives way to a flat veil as pale as its lines. */
  function flattenPatterns(root) {
    const headers = drawn(root, ".sw-header");
    const styles = headers.map(({ style }) => style.cssText);
    for (const header of headers)
      header.style.background = `color-mix(in srgb, white 17%, ${getComputedStyle(header).backgroundColor})`;
    return () => headers.forEach(({ style }, index) => (style.cssText = styles[index]));
  }

  /** A target passes if it is large enough and no other lies over it. */
  function hasTightTarget(root) {
    const targets = drawn(root, "a, button, input, select, textarea, summary, [tabindex]");
    const boxes = targets.map((element) => element.getBoundingClientRect());
    const overlap = (a, b) =>
      Math.min(a.right, b.right) > Math.max(a.left, b.left) && Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);
    return boxes.some(
      (box, index) =>
        Math.min(box.width, box.height) < SMALLEST_TARGET || boxes.slice(0, index).some((other) => overlap(box, other)),
    );
  }

  async function faultsIn(root, coloursOnly) {
    const fresh = new Map(colouredTexts(root).filter(([, colours]) => !judged.has(colours)));
    const isNeeded = { "color-contrast": fresh.size > 0, "target-size": !coloursOnly && hasTightTarget(root) };
    const rules = axe.getRules(WCAG_AA).filter(({ ruleId, tags }) => {
      const isSettled = !tags.includes("experimental") && !tags.includes("deprecated");
      return isNeeded[ruleId] ?? (isSettled && !coloursOnly);
    });
    if (!rules.length) return [];
    const { violations, passes } = await axe.run(
      { include: root, exclude: "prose-mirror" },
      {
        runOnly: rules.map(({ ruleId }) => ruleId),
        selectors: false,
        elementRef: true,
        iframes: false,
        preload: false,
      },
    );
    // Colours are spared from now on only if axe has passed them. It skips text that is out of view.
    for (const { element } of passes.find(({ id }) => id === "color-contrast")?.nodes ?? [])
      judged.add(fresh.get(element));
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`),
    );
  }

  return (root: HTMLElement, coloursOnly = false): Promise<string[]> => {
    const restore = flattenPatterns(root);
    return faultsIn(root, coloursOnly).finally(restore);
  };
}
