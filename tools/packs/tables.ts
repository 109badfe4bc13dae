import { asData, asList, asText, type Data, onlyFields } from "../data.ts";
import { at, InputError, mapAll } from "../errors.ts";
import { idOf } from "./entries.ts";
import { toHtml } from "./markdown.ts";
import { derivedId, type PackDocument, type RulesetContext, stats } from "./pack.ts";
import { targetAt, type Targets } from "./short-links.ts";

const LINKED = ["item", "actor", "table"];

function readRow(source: unknown, targets: Targets) {
  const row = typeof source === "string" ? { text: source } : asData(source, "a result that is not text");
  onlyFields(row, ["text", "weight", ...LINKED]);
  const { weight = 1 } = row;
  if (typeof weight !== "number" || !Number.isInteger(weight) || weight < 1) {
    throw new InputError(`weight must be a whole number from 1 up, not ${JSON.stringify(weight)}`);
  }
  const [kind, second] = LINKED.filter((field) => field in row);
  if (second) throw new InputError(`a result links to one thing, but this has both ${kind} and ${second}`);
  const description = kind && row.text === undefined ? "" : toHtml(asText(row.text, "text"));
  if (!kind) return { type: "text", name: "", description, weight };
  const { uuid, name, img } = targetAt(`${kind}:${asText(row[kind], kind)}`, targets);
  return { type: "document", name, img, documentUuid: uuid, description, weight };
}

/** A table without its results, which may link to other tables. */
export function tableHeading(source: Data, context: RulesetContext): PackDocument {
  onlyFields(source, ["_id", "key", "name", "icon", "description", "results"]);
  return {
    _id: idOf(source),
    name: asText(source.name, "name"),
    img: context.icons.add(asText(source.icon, "icon"), context.ruleset),
    description: source.description === undefined ? "" : toHtml(asText(source.description, "description")),
    _stats: stats(context),
  };
}

/** Each result takes as many faces of one die as its weight. */
export function buildTable(source: Data, targets: Targets, context: RulesetContext): PackDocument {
  const table = tableHeading(source, context);
  const rows = mapAll(asList(source.results, "results"), (row, index) =>
    at(`result ${index + 1}`, () => readRow(row, targets)),
  );
  if (rows.length < 2) throw new InputError("a table needs two results or more");
  let faces = 0;
  const results = rows.map((row, index) => ({
    _id: derivedId(table._id, "result", String(index)),
    img: table.img,
    ...row,
    range: [faces + 1, (faces += row.weight)],
    _stats: stats(context),
  }));
  return { ...table, formula: `1d${faces}`, replacement: true, displayRoll: true, results };
}
