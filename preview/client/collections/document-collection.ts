import type { DocumentName } from "../../shared/hierarchy.ts";
import { getDocumentClass } from "../core/config.ts";
import type { App } from "../core/layers.ts";
import type { Document } from "../documents/document.ts";
import { Collection, type Data, deepClone } from "../utils/index.ts";

/** Where documents of one kind are kept, next to the stored data that they are built from. */
export interface Holder {
  readonly sources: Data[];
  get(id: string, options?: { invalid?: boolean }): Document | undefined;
  /** Brings one document in line with its stored data, which may be new, changed or gone. */
  refresh(id: string): void;
  render?(force: boolean, context: Data): void;
}

export abstract class DocumentCollection<D extends Document = Document> extends Collection<D> implements Holder {
  readonly documentName: DocumentName;
  /** Stored documents that fail validation. They are out of sight but not deleted. */
  readonly invalidDocumentIds = new Set<string>();
  readonly apps: App[] = [];
  abstract readonly sources: Data[];

  constructor(documentName: DocumentName) {
    super();
    this.documentName = documentName;
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  protected get context(): { parent?: Document; pack?: string } {
    return {};
  }

  override get(id: string | null | undefined, { invalid = false, strict = false } = {}): D | undefined {
    return invalid && id && this.invalidDocumentIds.has(id) ? this.getInvalid(id) : super.get(id, { strict });
  }

  getInvalid(id: string, { strict = true } = {}): D | undefined {
    const source = this.invalidDocumentIds.has(id) ? this.sources.find(({ _id }) => _id === id) : undefined;
    if (!source && strict) throw new Error(`${this.documentName} "${id}" is not one of the invalid documents.`);
    return source && (new this.documentClass(deepClone(source), { ...this.context, strict: false }) as D);
  }

  refresh(id: string): void {
    const index = this.sources.findIndex(({ _id }) => _id === id);
    const stored = this.sources[index];
    this.invalidDocumentIds.delete(id);
    if (!stored) return void this.delete(id);
    if (this.has(id)) return this.get(id)?.reset();
    const { documentClass } = this;
    // Cleaning loses information, so the stored data of an invalid document stays as it is.
    const source = documentClass.cleanData(documentClass.migrateInPlace(deepClone(stored)));
    if (this.build(source)) this.sources[index] = source;
  }

  protected build(source: Data, options: { deferPreparation?: boolean } = {}): boolean {
    const id = String(source._id);
    const problems = this.documentClass.problems(source, "", { shallow: true });
    if (problems.length > 0) {
      this.invalidDocumentIds.add(id);
      console.warn(`${this.documentName} [${id}] is hidden because it is not valid:\n${problems.join("\n")}`);
    } else this.set(id, new this.documentClass(source, { ...this.context, ...options, checked: true }) as D);
    return problems.length === 0;
  }

  /** The documents by subtype, with an empty list for each subtype that has none. */
  get documentsByType(): Record<string, D[]> {
    const ofType = (type: string) => this.filter((document) => document.type === type);
    return Object.fromEntries(this.documentClass.TYPES.map((type) => [type, ofType(type)]));
  }

  render(force = false, context: Data = {}): void {
    for (const app of this.apps) void app.render({ ...context, force });
  }
}
