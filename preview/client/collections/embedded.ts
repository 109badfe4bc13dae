import type { DocumentName } from "../../shared/hierarchy.ts";
import type { Document } from "../documents/document.ts";
import type { Data } from "../utils/index.ts";
import { DocumentCollection } from "./document-collection.ts";

export class EmbeddedCollection<D extends Document = Document> extends DocumentCollection<D> {
  readonly name: string;
  readonly model: Document;

  constructor(name: string, model: Document, documentName: DocumentName) {
    super(documentName);
    this.name = name;
    this.model = model;
  }

  get sources(): Data[] {
    return this.model._source[this.name] as Data[];
  }

  protected override get context(): { parent: Document } {
    return { parent: this.model };
  }

  /** Resets every document from the parent's source, keeping the instances. The parent prepares them afterwards. */
  initialize(): this {
    if (!this.sources.length && !this.size && !this.invalidDocumentIds.size) return this;
    // An entry that was taken out and put back would come round again in a loop that updates each one.
    const stored = new Set(this.sources.map(({ _id }) => String(_id)));
    for (const [id] of this.entries()) if (!stored.has(id)) this.delete(id);
    this.invalidDocumentIds.clear();
    for (const source of this.sources) {
      const document = this.get(String(source._id));
      if (document) document.adoptSource(source, { deferPreparation: true });
      else this.build(source, { deferPreparation: true });
    }
    return this;
  }

  /** The reset of the outermost document, which follows every write, does the rest. */
  override refresh(id: string): void {
    const source = this.has(id) ? undefined : this.sources.find(({ _id }) => _id === id);
    if (source) this.documentClass.cleanData(this.documentClass.migrateInPlace(source));
  }

  toObject(source = true): Data[] {
    return this.map((document) => document.toObject(source));
  }
}
