import { request } from "../../core/connection.ts";
import { fail } from "../../core/failures.ts";
import { AsyncFunction } from "../../utils/functions.ts";
import { CORE_TEMPLATES } from "./core-templates.ts";
import { Handlebars } from "./runtime.ts";

type Template = HandlebarsTemplateDelegate<unknown>;

const templates = new Map<string, Promise<Template>>();

async function compile(path: string): Promise<Template> {
  const source = CORE_TEMPLATES[path];
  if (source !== undefined) return Handlebars.compile(source);
  const code = await request("readTemplate", { path }).catch((error: unknown) => fail("template", error));
  return Handlebars.template((await new AsyncFunction(`return ${code}`)()) as TemplateSpecification);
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
