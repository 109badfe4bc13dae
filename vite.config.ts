import { defineConfig } from "vite";
import { CLASS_NAMES } from "./tools/build/class-names.ts";

export default defineConfig({
  logLevel: "warn",
  build: {
    target: "es2022",
    outDir: "dist/skillwright",
    emptyOutDir: false,
    sourcemap: true,
    reportCompressedSize: false,
    license: { fileName: "LIBRARIES.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "skillwright.mjs" },
    rolldownOptions: {
      preserveEntrySignatures: "strict",
      output: {
        // The hash keeps a cache from pairing the chunks of two releases.
        chunkFileNames: "scripts/[name]-[hash].mjs",
        // No chunk imports the entry: a host that serves it under another address would have it run twice.
        codeSplitting: { groups: [{ name: "play", tags: ["$initial"] }] },
        comments: { annotation: false },
        minify: {
          mangle: { reserved: CLASS_NAMES },
          compress: { keepNames: { class: true, function: false } },
          codegen: true,
        },
      },
    },
  },
});
