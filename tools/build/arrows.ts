import MagicString from "magic-string";
import type { Plugin } from "vite";

/** What an arrow function would take from its surroundings. A match in a string or comment only costs a few bytes. */
const OWN_BINDINGS = /\b(?:this|arguments|new\.target)\b/;

/**
 * Turns a chunk's top-level function declarations into arrow functions, which minify to fewer bytes. They move to the
 * top, so they are defined as early as before. A minifier cannot do this, as it must allow for `new` on any function;
 * the type checker rules that out in our code.
 */
export function arrows(): Plugin {
  return {
    name: "arrows",
    renderChunk(code) {
      const edited = new MagicString(code);
      const { body } = this.parse(code);
      const top = body.find(({ type }) => type !== "FunctionDeclaration" && type !== "ImportDeclaration")?.start ?? 0;
      for (const node of body) {
        if (node.type !== "FunctionDeclaration" || !node.id || !node.body || node.generator) continue;
        if (node.start < top || OWN_BINDINGS.test(code.slice(node.start, node.end))) continue;
        edited.update(node.start, node.id.end, `const ${node.id.name} = ${node.async ? "async " : ""}`);
        edited.prependRight(node.body.start, "=> ").appendLeft(node.end, ";\n").move(node.start, node.end, top);
      }
      return { code: edited.toString(), map: edited.generateMap({ hires: "boundary" }) };
    },
  };
}
