import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const here = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/** Bundles the table page that the preview server hands to the browser. */
export async function buildPreviewClient(outDir = here("../dist/preview")): Promise<void> {
  await build({
    configFile: false,
    root: here("client"),
    base: "./",
    logLevel: "warn",
    build: {
      outDir: path.resolve(outDir),
      emptyOutDir: true,
      target: "es2022",
      // Hook names and stored rolls depend on class names, and a readable stack is the point of a test bench.
      minify: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
}
