import { readFileSync } from "node:fs";
import path from "node:path";
import Handlebars from "handlebars";
import { pathInside } from "./files.ts";

/** By their source, so that an edited file is compiled again. */
const compiled = new Map<string, string>();

function precompile(source: string): string {
  // Otherwise a partial's indent would enter each line of a textarea (foundryvtt#13102).
  const code = compiled.get(source) ?? (Handlebars.precompile(source, { preventIndent: true }) as string);
  compiled.set(source, code);
  return code;
}

/** A package's template as code. Compiling it here spares every tab the work each time that it loads. */
export function compiledTemplate(packages: Record<string, string>, template: string): string {
  const route = path.posix.join("/", template);
  const [prefix = "", folder] = Object.entries(packages).find(([prefix]) => route.startsWith(prefix)) ?? [];
  const file = folder && pathInside(folder, route.slice(prefix.length));
  if (!file) throw new Error(`The template ${template} does not exist.`);
  return precompile(readFileSync(path.join(folder, file), "utf8"));
}
