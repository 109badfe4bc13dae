import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { layers } from "./tools/lint/layers.js";

export default defineConfig(
  globalIgnores(["dist", ".cache"]),
  { linterOptions: { noInlineConfig: true } },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strict],
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-expect-error": true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "@typescript-eslint/no-invalid-void-type": ["error", { allowAsThisParameter: true }],
      // The typings are extended by merging into their interfaces and namespaces.
      "@typescript-eslint/no-empty-object-type": ["error", { allowInterfaces: "with-single-extends" }],
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
    },
  },
  {
    files: ["{src,preview,tools}/**/*.ts"],
    extends: [typescript.configs.strictTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { skillwright: { rules: { layers } } },
    rules: {
      "skillwright/layers": ["error", { root: import.meta.dirname }],
      "max-lines": ["error", 300],
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      // It cannot follow a class that extends an intersection, as every data model does.
      "@typescript-eslint/no-unsafe-class-instance-assignment": "off",
      // We write unions and no enums, which spares the slowest rule of all.
      "no-restricted-syntax": ["error", "TSEnumDeclaration"],
      "@typescript-eslint/no-unsafe-enum-assignment": "off",
      // A sheet is generic in its model to type one getter.
      "@typescript-eslint/no-unnecessary-type-parameters": "off",
      // Foundry takes static methods as action handlers and binds them itself.
      "@typescript-eslint/unbound-method": ["error", { ignoreStatic: true }],
    },
  },
  {
    files: ["preview/client/**/*.ts"],
    // The host has Foundry's signatures: a promise where it has nothing to wait for, and classes of static methods.
    rules: { "@typescript-eslint/require-await": "off", "@typescript-eslint/no-extraneous-class": "off" },
  },
  {
    files: ["test/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["{test,examples}/**/*.{js,mjs}"],
    languageOptions: { globals: globals.browser },
    // Fixtures and example modules run on Foundry's globals.
    rules: { "no-undef": "off" },
  },
);
