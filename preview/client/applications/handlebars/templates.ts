import { fail } from "../../core/failures.ts";
import { getRoute } from "../../utils/index.ts";
import { CORE_TEMPLATES } from "./core-templates.ts";
import { Handlebars } from "./runtime.ts";

type Template = HandlebarsTemplateDelegate<unknown>;

const templates = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  let source = CORE_TEMPLATES[path];
  if (source === undefined) {
    const response = await fetch(getRoute(path));
    if (!response.ok) fail("template", `The template ${path} does not exist.`);
    source = await response.text();
  }
  // Otherwise a partial's indent would enter each line of a textarea (foundryvtt#13102).
  return Handlebars.compile(source, { preventIndent: true });
}

/** Loading a template also registers it as a partial, under `id` or else its path. */
export async function getTemplate(path: string, id = path): Promise<Template> {
  const loading = templates.get(path) ?? compile(path);
  templates.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  try {
    return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
  } catch (cause) {
    return fail("template", new Error(`${path}: ${(cause as Error).message}`, { cause }));
  }
}
