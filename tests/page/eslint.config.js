// Paths are from the top of the project, where .ci/page runs it.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error", "no-eval": "error" } },
  {
    files: ["resources/page/*.mjs"],
    // Old phones know no newer syntax.
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map(
        (property) => ({ property, message: "Users' text stays text." }))],
    },
  },
  { files: ["tests/page/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
