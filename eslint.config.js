import js from "@eslint/js";
import globals from "globals";

const plain = {
  eqeqeq: ["error", "always", { null: "ignore" }],
  "no-eval": "error",
  "no-implied-eval": "error",
  "no-new-func": "error",
};

export default [
  { ignores: [".venv/", "build/", "output/", ".bundle_cache/", "templates/studio/vendor/"] },
  js.configs.recommended,
  {
    files: ["templates/studio/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { ...plain, "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["scripts/**/*.{js,mjs}"],
    languageOptions: { globals: globals.node },
    rules: plain,
  },
  {
    // These are joined into one script and share their top-level names, which tsc follows.
    files: ["templates/checker/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { ...plain, "no-undef": "off", "no-unused-vars": ["error", { vars: "local", caughtErrors: "none" }] },
  },
];
