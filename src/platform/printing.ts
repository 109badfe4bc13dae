/** Foundry's desktop client opens no new windows, so a page is printed from a frame that nobody sees. */
export function printPage(html: string): void {
  document.querySelector("iframe.sw-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "sw-print",
    ariaHidden: "true",
    tabIndex: -1,
    srcdoc: html,
  });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}

export function usualPaper(): "A4" | "letter" {
  return /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "A4";
}
