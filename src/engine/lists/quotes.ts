function quoted(text: string): string {
  return `"${text.replaceAll('"', '""')}"`;
}

/**
 * Turns quoting as people type or paste it into CSV's own: a space before the opening quote, a cell that only starts
 * with a quotation, as in `"Big" Axe`, and a word processor's curly quotes.
 */
export function withCsvQuotes(text: string, separator: string): string {
  const plain = String.raw`[^"\n${separator}]`;
  const kinds = [`("[^"]*(?:""[^"]*)*")`, `((?:"${plain}+"${plain}+)+(?:"${plain}+")?)`, String.raw`“([^“”\n]*)”`];
  const cells = new RegExp(
    String.raw`(^|[${separator}]) *(?:${kinds.join("|")})(?=[^\S\n]*(?:[${separator}]|$))`,
    "gm",
  );
  // Curly quotes round a lone cell are more likely part of its text, such as a motto.
  const curlyThroughout = new RegExp(`^“[^“”\\n]*”[${separator}] *“`, "m").test(text);
  return text.replace(cells, (cell, start: string, proper?: string, partial?: string, curly?: string) => {
    if (proper) return start + proper;
    if (partial) return start + quoted(partial);
    return curly !== undefined && (curlyThroughout || curly.includes(separator)) ? start + quoted(curly) : cell;
  });
}
