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
    // Worlds store the names of Roll and sheet classes, Foundry names a window's hooks after its class, and stack traces need both.
    rolldownOptions: { output: { keepNames: true, minify: true } },
  },
});
