import MagicString from "magic-string";
import type { Plugin } from "vite";
import { isData } from "../data.ts";

interface StringLiteral {
  value: string;
  start: number;
  end: number;
}

/** Where the syntax wants a literal, and a variable would not do. */
const FIXED_PLACES = new Set(["key", "source", "attributes", "imported", "exported", "local"]);
/** About what declaring a constant costs, beside its text. */
const DECLARATION_BYTES = 7;

function* stringsIn(node: unknown): Generator<StringLiteral> {
  if (Array.isArray(node)) for (const child of node) yield* stringsIn(child);
  if (!isData(node) || node.directive) return;
  if (node.type === "Literal" && typeof node.value === "string") yield node as unknown as StringLiteral;
  for (const [place, child] of Object.entries(node)) if (!FIXED_PLACES.has(place)) yield* stringsIn(child);
}

/** Declares each string that a chunk repeats once, as a constant, whose name the minifier then shortens. */
export function sharedStrings(): Plugin {
  return {
    name: "shared-strings",
    renderChunk(code) {
      const uses = new Map<string, StringLiteral[]>();
      for (const literal of stringsIn(this.parse(code)))
        uses.set(literal.value, [...(uses.get(literal.value) ?? []), literal]);
      const edited = new MagicString(code);
      for (const [index, [value, literals]] of [...uses].entries()) {
        if (value.length * (literals.length - 1) <= DECLARATION_BYTES) continue;
        const name = `sharedString$${index}`;
        edited.prepend(`const ${name} = ${JSON.stringify(value)};\n`);
        for (const { start, end } of literals) edited.update(start, end, ` ${name} `);
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: "boundary" }) };
    },
  };
}
