import type { Language, Manifest } from "../../shared/manifest.ts";
import { asData, type Data } from "../utils/index.ts";
import { fail } from "./failures.ts";
import { game } from "./globals.ts";
import { PSEUDO_LANGUAGE } from "./pseudo-language.ts";

const isSystem = (owner: Manifest): boolean => owner === game.system;

const routeOf = (owner: Manifest, path: string): string =>
  `${isSystem(owner) ? "systems" : "modules"}/${owner.id}/${path}`;

const urlOf = (owner: Manifest, path: string): string => new URL(routeOf(owner, path), document.baseURI).href;

/** Library modules run before the system, and other modules after it (foundryvtt/foundryvtt#9387). */
export async function runScripts(): Promise<void> {
  const libraries = game.modules.filter(({ library }) => library);
  for (const owner of [...libraries, game.system, ...game.modules.filter(({ library }) => !library)]) {
    for (const path of owner.esmodules ?? []) await import(/* @vite-ignore */ urlOf(owner, path));
  }
}

/** The system's layer is above the host's and the modules' is above that, so each wins at any specificity. */
function styleImports(owner: Manifest): string[] {
  return (owner.styles ?? []).map((entry) => {
    const { src, layer = isSystem(owner) ? "system" : "modules" } = typeof entry === "string" ? { src: entry } : entry;
    return `@import url("${urlOf(owner, src)}")${layer === null ? "" : ` layer(${layer})`};`;
  });
}

export function loadStyles(): Promise<unknown> {
  const imports = [game.system, ...game.modules].flatMap(styleImports);
  const style = Object.assign(document.createElement("style"), { textContent: imports.join("\n") });
  return new Promise((resolve, reject) => {
    style.addEventListener("load", resolve);
    style.addEventListener("error", () => reject(new Error("A style sheet named in a manifest is missing.")));
    document.head.append(style);
  });
}

/** A file may be for one system, or for use beside one module (typings: `PackageLanguageSchema`). */
const applies = ({ system = game.system.id, module }: Language): boolean =>
  system === game.system.id && (module === undefined || game.modules.has(module));

function languageFiles(wanted: string): string[] {
  return [game.system, ...game.modules].flatMap((owner) =>
    (owner.languages ?? [])
      .filter((file) => file.lang === wanted && applies(file))
      .map(({ path }) => routeOf(owner, path)),
  );
}

/** English comes first, since it stands in for any key that a language lacks (typings: `Localization#_fallback`). */
export function fetchTranslations(language: string): Promise<Data[]> {
  const needsNoFile = ["en", PSEUDO_LANGUAGE].includes(language);
  if (!needsNoFile && !languageFiles(language).length) throw new Error(`No manifest has the language "${language}".`);
  game.i18n.lang = language;
  const files = [...new Set(["en", language])].flatMap(languageFiles);
  return Promise.all(
    files.map(async (route) => {
      const response = await fetch(new URL(route, document.baseURI));
      if (!response.ok) fail("translation", `The language file ${route} is missing.`);
      const refuse = (error: unknown) => fail("translation", `${route} is not valid JSON. ${String(error)}`);
      return asData(await response.json().catch(refuse));
    }),
  );
}
