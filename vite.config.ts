import { defineConfig } from "vite";
import { arrows } from "./tools/build/arrows.ts";
import { keptClassNames } from "./tools/build/class-names.ts";
import { sharedStrings } from "./tools/build/shared-strings.ts";

export default defineConfig({
  logLevel: "warn",
  plugins: [arrows(), sharedStrings()],
  build: {
    target: "es2022",
    outDir: "dist/skillwright",
    emptyOutDir: false,
    sourcemap: true,
    reportCompressedSize: false,
    license: { fileName: "LIBRARIES.md" },
    lib: { entry: "src/main.ts", formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      // An engine file then goes to the chunk that uses it, although its index re-exports it to all.
      treeshake: { moduleSideEffects: (file) => !/[\\/]src[\\/]engine[\\/]/.test(file) },
      output: {
        // The hash keeps a cache from pairing the chunks of two releases.
        entryFileNames: "scripts/play-[hash].mjs",
        chunkFileNames: "scripts/[name]-[hash].mjs",
        comments: { annotation: false },
        minify: {
          mangle: { reserved: keptClassNames() },
          compress: { keepNames: { class: true, function: false } },
          codegen: true,
        },
      },
    },
  },
});
