/**
 * Runs in a page that speaks the pseudo-language, where a word in plain letters has not been translated.
 * Gives a function that lists such words in an element and in the notices, and the texts that their fields cut short.
 * `typed` is what the user has entered. That and the content of the packs may show in plain letters.
 */
export function languageChecker(typed: string[]) {
  const { StringField, HTMLField, SchemaField, ArrayField } = foundry.data.fields;
  const WORD = /[A-Za-z]{2,}/g;
  const EFFECT_KEY = /\bsystem\.bonuses\.[\w.]+/g;
  const ATTRIBUTES = "alt title label placeholder aria-label aria-description aria-valuetext".split(" ");
  const phrases = new Set<string>();
  const read = new WeakSet();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const tidy = (text) => text.replace(/\s+/g, " ").trim();
  let noticesSeen = 0;

  function textsIn(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    return texts;
  }

  /** A field with choices holds a code, which must never show. */
  function freeTexts(field, value) {
    if (!value) return [];
    if (field instanceof SchemaField)
      return Object.entries(field.fields).flatMap(([name, each]) => freeTexts(each, value[name]));
    if (field instanceof ArrayField) return value.flatMap((each) => freeTexts(field.element, each));
    if (!(field instanceof HTMLField)) return field instanceof StringField && !field.choices ? [value] : [];
    const { content } = Object.assign(document.createElement("template"), { innerHTML: value });
    return textsIn(content).flatMap(({ data }) => data.split(/@\w+\[[^\]]*\]|[{}]/));
  }

  function learn(entry) {
    if (read.has(entry)) return;
    read.add(entry);
    const system = entry.system?.schema ? freeTexts(entry.system.schema, entry._source.system) : [];
    for (const text of [entry.name, ...system]) phrases.add(tidy(text));
    // A forté is shown without the star that its name has.
    if (entry.type === "sanctionedSkill") phrases.add(entry.name.replace(/^\*/, ""));
    if (entry.documentName) for (const part of [...(entry.items ?? []), ...(entry.effects ?? [])]) learn(part);
  }

  function plainWords(text) {
    if (!text.match(WORD)) return null;
    const known = [...phrases].filter((phrase) => text.includes(phrase) && phrase.match(WORD));
    const whole = (phrase) => new RegExp(`(?<![A-Za-z])${phrase.replace(/[^\w\s]/g, "\\$&")}(?![A-Za-z])`, "g");
    const longestFirst = known.sort((a, b) => b.length - a.length);
    return longestFirst.reduce((rest, phrase) => rest.replace(whole(phrase), " "), text).match(WORD);
  }

  function wordsOn(element) {
    const named = [...element.attributes].filter(
      ({ name }) => ATTRIBUTES.includes(name) || /^data-tooltip(-text|-html)?$/.test(name),
    );
    return named.map(({ value }) => game.i18n.localize(value).replace(/<[^>]*>|&\w+;/g, " "));
  }

  /** A field shows no sign of cutting its text short, so the text is measured. A user's name may be any length. */
  function isCutShort(field, text) {
    if (!text || text.match(WORD) || !field.checkVisibility()) return false;
    const { fontStyle, fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    const arrow = field.matches("select") ? 16 : 0;
    pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - arrow;
    return pen.measureText(text).width > room + 1.5;
  }

  for (const text of typed) phrases.add(text);

  return {
    textsIn,
    untranslated(root: HTMLElement): string[] {
      for (const entry of [...game.users, ...game.packs.contents.flatMap((pack) => [...pack.index, ...pack])])
        learn(entry);
      const notices = ui.notifications.history.slice(noticesSeen).map(({ message }) => message);
      noticesSeen += notices.length;
      // Foundry's own editor and window buttons are left out.
      const isOurs = (element) =>
        !element.closest("prose-mirror, textarea, .window-header > button, [data-action=copyUuid]");
      const texts = [
        ...textsIn(root).flatMap(({ data, parentElement }) => (isOurs(parentElement) ? data : [])),
        ...[root, ...root.querySelectorAll("*")].filter(isOurs).flatMap(wordsOn),
        ...notices,
      ];
      return [...new Set(texts.map(tidy))].flatMap((text) => {
        const words = plainWords(text.replace(EFFECT_KEY, " "));
        return words ? `is not translated: "${words.join(" ")}" in "${text.slice(0, 100)}"` : [];
      });
    },
    cutShort(root: HTMLElement): string[] {
      return [...root.querySelectorAll("input[placeholder], select, .window-title")].flatMap((field) => {
        const text = field.placeholder ?? field.selectedOptions?.[0]?.text ?? field.textContent;
        return isCutShort(field, text) ? `is cut short: ${field.localName} "${text}"` : [];
      });
    },
  };
}
