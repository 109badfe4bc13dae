import { defineConfig } from "vite";

export default defineConfig({
  logLevel: "warn",
  build: {
    target: "es2022",
    outDir: "dist/skillwright",
    emptyOutDir: false,
    sourcemap: true,
    // Worlds store the names of Roll and sheet classes, and Foundry names a window's hooks after its class.
    minify: false,
    reportCompressedSize: false,
    license: { fileName: "LIBRARIES.md" },
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "skillwright.mjs" },
    rolldownOptions: { output: { keepNames: true } },
  },
});
