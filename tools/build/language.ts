import { parseDocument } from "yaml";
import { asData, type Data, isData } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { type Files, readJson, readText } from "../files.ts";
import { languageFiles } from "./sources.ts";

class Language {
  readonly strings: Data = {};
  readonly #origins = new Map<string, string>();

  add(source: Data, file: string, parents: string[] = []): void {
    mapAll(Object.entries(source), ([name, value]) => {
      // Foundry expands a dotted name, so "a.b" and { a: { b } } are one key.
      const key = [...parents, ...name.split(".")];
      if (isData(value)) this.add(value, file, key);
      else if (typeof value === "string") this.#set(key, value, file);
      else throw new InputError(`${key.join(".")} must be text or a group of keys`);
    });
  }

  #set(key: string[], text: string, file: string): void {
    let branch = this.strings;
    for (const [depth, name] of key.entries()) {
      const here = key.slice(0, depth + 1).join(".");
      const isLeaf = depth === key.length - 1;
      const origin = this.#origins.get(here);
      if (origin === undefined) {
        branch[name] = isLeaf ? text : {};
        this.#origins.set(here, file);
      }
      const node = branch[name];
      if (isData(node) === isLeaf) throw new InputError(`${here} is both text and a group of keys (see ${origin})`);
      if (isData(node)) branch = node;
      else if (origin !== undefined) throw new InputError(`${here} is already defined in ${origin}`);
    }
  }
}

/** `JSON.parse` keeps the last of two equal keys without a word. JSON is also YAML, whose parser notices. */
function refuseRepeats(json: string): void {
  const repeat = parseDocument(json).errors.find((error) => error.code === "DUPLICATE_KEY");
  if (repeat) throw new InputError(`${json.slice(repeat.pos[0]).split('"')[1] ?? "a key"} is defined twice`);
}

/** Merges the shared files and the rulesets' files of each language into `<language>.json`. */
export function mergeLanguages(root: string): Files {
  const languages = new Map<string, Language>();
  mapAll(languageFiles(root), (file) => {
    const target = file.replace(/^(?:src\/rulesets\/[^/]+\/)?lang\/([^/.]+).*/, "$1.json");
    const language = languages.get(target) ?? new Language();
    languages.set(target, language);
    const strings = readJson(root, file);
    at(file, () => {
      refuseRepeats(readText(root, file));
      language.add(asData(strings, "the file"), file);
    });
  });
  return new Map([...languages].map(([target, { strings }]) => [target, JSON.stringify(strings)]));
}
