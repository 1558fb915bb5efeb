import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.serviceworker } } },
];
