import { defineConfig } from "vite";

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
    // Foundry rebuilds a stored roll by the name of its class.
    rolldownOptions: { output: { keepNames: true, codeSplitting: false, minify: true } },
  },
});
