import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "max-len": ["error", { code: 100, ignorePattern: "tr\\(\".*\"\\)|^(test|it)\\(" }],
      "no-else-return": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      quotes: ["error", "double", { avoidEscape: true }],
      semi: "error",
      // Labels are users' text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  // The type checker knows these files' globals.
  { files: ["game/**"], rules: { "no-undef": "off" } },
  // Tests hand functions to the browser.
  {
    files: ["tests/**", "tools/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
