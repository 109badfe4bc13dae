const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const escapeHTML = (value: unknown): string =>
  String(value).replace(/[&<>"']/g, (mark) => ESCAPES[mark] ?? mark);

/** Whether version `a` comes after version `b`. */
export function isNewerVersion(a: string | number, b: string | number): boolean {
  return String(a).localeCompare(String(b), "en", { numeric: true }) > 0;
}

/** A path under the server's route prefix. */
export function getRoute(path: string): string {
  return new URL(path.replace(/^\/+/, ""), document.baseURI).pathname;
}

export function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export const readTextFromFile = (file: Blob): Promise<string> => file.text();
