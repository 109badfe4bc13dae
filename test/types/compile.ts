import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { remove, writeFile, writeJson } from "../../tools/files.ts";
import { ROOT } from "../../tools/paths.ts";

const COMPILER = path.join(ROOT, "node_modules/typescript7/bin/tsc");

/**
 * Type-checks each snippet as a module beside the source, which it imports as `src/…`, and gives its errors.
 * A run checks all of the source, so pass a file's snippets together.
 */
export function compile(snippets: readonly string[]): string[][] {
  // Inside the project, so that the typings in node_modules are found.
  fs.mkdirSync(path.join(ROOT, ".cache"), { recursive: true });
  const folder = fs.mkdtempSync(path.join(ROOT, ".cache/types-"));
  try {
    writeJson(path.join(folder, "tsconfig.json"), {
      extends: "../../tsconfig.json",
      compilerOptions: { paths: { "src/*": ["../../src/*"] } },
      include: ["../../src", "*.ts"],
    });
    snippets.forEach((code, index) => writeFile(path.join(folder, `${index}.ts`), `${code}\nexport {};\n`));
    const run = spawnSync(process.execPath, [COMPILER, "--pretty", "false"], { cwd: folder, encoding: "utf8" });
    if (run.status !== 0 && !run.stdout) throw new Error(`The compiler did not run: ${run.error ?? run.stderr}`);

    const errors = snippets.map((): string[] => []);
    // An error's further lines are indented.
    for (const report of run.stdout.split(/\r?\n(?!\s)/).filter((text) => text.trim())) {
      const [, index, message] = /^(\d+)\.ts\(\d+,\d+\): error ([^]*)/.exec(report) ?? [];
      if (!message) throw new Error(`The source does not compile: ${report}`);
      errors[Number(index)].push(message);
    }
    return errors;
  } finally {
    remove(folder);
  }
}

/** Reads a case: what fails, the code, and what fills its blank in the twin that compiles and in the one that does not. */
export const twinsOf =
  (prelude: string) =>
  ([name, code, ...blanks]: string[], index: number) => ({
    name,
    index,
    twins: blanks.map((blank) => prelude + code.replace("_", blank)),
  });
