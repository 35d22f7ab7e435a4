// ESLint's rules. Paths are from the repository's root.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: { curly: "error", eqeqeq: "error", "no-var": "error", "prefer-const": ["error", { destructuring: "all" }] },
  },
  { ignores: ["shell/page/**"], languageOptions: { globals: globals.nodeBuiltin } },
  // Tests and tools that drive a browser hold functions that run in it.
  { files: ["shell/{page,tools}/**", "tests/**", "docs/**"], languageOptions: { globals: globals.browser } },
];
