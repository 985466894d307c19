import js from "@eslint/js";
import globals from "globals";
import { createRequire } from "node:module";
import { heldTo } from "./scripts/browser-rules.js";

const STUDIO_BROWSERS = createRequire(import.meta.url)("./generator/studio/page/oldest-browsers.json");
// Children open the checker on old tablets: iOS 12 is the last for an iPad of 2013, and Chrome 81 for Android 4.4.
const CHECKER_BROWSERS = { Chrome: "80", Firefox: "78", Safari: "12.1" };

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
  { files: ["generator/studio/page/**/*.js"], ...heldTo(STUDIO_BROWSERS, 2023) },
  {
    files: ["generator/studio/page/browser-check.js"],
    languageOptions: { sourceType: "script", ecmaVersion: 5 },
    rules: { "no-var": "off" },
  },
  {
    // They also use what the PDF's scripts define, which tsc knows from their globals.d.ts.
    files: ["generator/checker/page/**/*.js"],
    rules: { "no-undef": "off" },
  },
  { files: ["generator/checker/page/**/*.js"], ...heldTo(CHECKER_BROWSERS, 2019) },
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
