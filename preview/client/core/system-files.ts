import { asData, type Data } from "../utils/index.ts";
import { readScript } from "./api-record.ts";
import { fail } from "./failures.ts";
import { game } from "./globals.ts";
import { PSEUDO_LANGUAGE } from "./pseudo-language.ts";

const urlOf = (path: string): string => new URL(`systems/${game.system.id}/${path}`, document.baseURI).href;

export async function runScripts(): Promise<void> {
  for (const path of game.system.esmodules ?? []) {
    await readScript(urlOf(path));
    await import(/* @vite-ignore */ urlOf(path));
  }
}

/** A system's styles go in a layer above the host's, so they win at any specificity. */
export function loadStyles(): Promise<unknown> {
  const imports = (game.system.styles ?? []).map((entry) => {
    const { src, layer = "system" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import url("${urlOf(src)}") layer(${layer});`;
  });
  const style = Object.assign(document.createElement("style"), { textContent: imports.join("\n") });
  return new Promise((resolve, reject) => {
    style.addEventListener("load", resolve);
    style.addEventListener("error", () => reject(new Error("A style sheet named in system.json is missing.")));
    document.head.append(style);
  });
}

/** English comes first, since it stands in for any key that a language lacks (typings: `Localization#_fallback`). */
export function fetchTranslations(language: string): Promise<Data[]> {
  const filesOf = (wanted: string) => (game.system.languages ?? []).filter(({ lang }) => lang === wanted);
  const needsNoFile = ["en", PSEUDO_LANGUAGE].includes(language);
  if (!needsNoFile && !filesOf(language).length) throw new Error(`system.json has no language "${language}".`);
  game.i18n.lang = language;
  const files = [...new Set(["en", language])].flatMap(filesOf);
  return Promise.all(
    files.map(async ({ path }) => {
      const response = await fetch(urlOf(path));
      return response.ok ? asData(await response.json()) : fail("translation", `The language file ${path} is missing.`);
    }),
  );
}
