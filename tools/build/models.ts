import { type Data, isData, mapValues } from "../data.ts";

/** What the build needs to know of one type's data model. */
export interface Model {
  htmlFields: string[];
  filePathFields: Record<string, string[]>;
  /** What an actor's token bar shows. */
  barPath?: string;
  defaults(): Data;
  /** The data as Foundry would store it. Throws if it is invalid. */
  clean(system: Data): Data;
}

/** Models by document name, then by type. */
export type Models = Record<string, Record<string, Model>>;

interface Field {
  fields?: Record<string, Field>;
  element?: Field;
  categories?: string[];
}

interface ModelClass {
  new (source: Data): { toObject(): Data };
  schema: Field;
  barPath?: string;
  cleanData(source: Data): Data;
}

type FieldClass = abstract new () => Field;

/** The globals that a loaded system leaves behind. */
interface Host {
  CONFIG: Data;
  foundry: { data: { fields: { HTMLField: FieldClass; FilePathField: FieldClass } } };
}

function leaves(field: Field, path: string[] = []): [string, Field][] {
  const children = field.element ? { "*": field.element } : field.fields;
  if (!children) return [[path.join("."), field]];
  return Object.entries(children).flatMap(([name, child]) => leaves(child, [...path, name]));
}

function describe(modelClass: ModelClass, host: Host): Model {
  const { HTMLField, FilePathField } = host.foundry.data.fields;
  const fieldsOf = (kind: FieldClass) => leaves(modelClass.schema).filter(([, field]) => field instanceof kind);
  return {
    htmlFields: fieldsOf(HTMLField).map(([path]) => path),
    filePathFields: Object.fromEntries(fieldsOf(FilePathField).map(([path, field]) => [path, field.categories ?? []])),
    barPath: modelClass.barPath,
    defaults: () => modelClass.cleanData({}),
    clean: (system) => new modelClass(structuredClone(system)).toObject(),
  };
}

/** Starts the built system on the preview host and reads the data models that it registers. */
export async function loadModels(folder: string): Promise<Models> {
  const { loadSystem } = await import("../../preview/headless.ts");
  await loadSystem(folder);
  const host = globalThis as unknown as Host;
  const models: Models = {};
  for (const documentName of Object.keys(host.CONFIG).sort()) {
    const config = host.CONFIG[documentName];
    if (!isData(config) || !("dataModels" in config)) continue;
    // `base` is Foundry's own type, which a manifest may not declare.
    const { base: _base, ...ours } = config.dataModels as Data;
    if (Object.keys(ours).length)
      models[documentName] = mapValues(ours, (model) => describe(model as ModelClass, host));
  }
  return models;
}
