import js from "@eslint/js";
import globals from "globals";

const plain = {
  eqeqeq: ["error", "always", { null: "ignore" }],
  "no-eval": "error",
  "no-implied-eval": "error",
  "no-new-func": "error",
};

export default [
  { ignores: [".venv/", "build/", "output/", ".bundle_cache/", "generator/studio/page/vendor/"] },
  js.configs.recommended,
  {
    files: ["generator/studio/page/**/*.js", "generator/checker/page/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { ...plain, "no-var": "error", "prefer-const": "error" },
  },
  {
    // They also use what the PDF's scripts define, which tsc knows from their globals.d.ts.
    files: ["generator/checker/page/**/*.js"],
    rules: { "no-undef": "off" },
  },
  {
    files: ["scripts/**/*.{js,mjs}"],
    languageOptions: { globals: globals.node },
    rules: plain,
  },
  {
    // These run in PDF viewers, joined into one script in which they share their top-level names.
    files: ["generator/checker/rules/*.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 5 },
    rules: { ...plain, "no-undef": "off", "no-unused-vars": "off" },
  },
];
