// Run from the repository's top, as `make lint-web` does.

import js from "@eslint/js";
import globals from "globals";

const SOURCE = "service/farkle/web";
const paths = (folder, names) => names.match(/\S+/g).map((name) => `${folder}/${name}.js`);

// The files that release 1.2 had are neither linted nor typed. Every later one is both.
const MODULES_OF_1_2 = `
  api asking challenge changes docs draft loadouts main playback record reviewing revising
  session shelf storage story tally text`;
const VIEWS_OF_1_2 = `
  app challenge chart controls corrections dialog die earlier focus game grid hint input
  inspector keeper loadout-fields log moves players result review rule-choice rule-fields rules
  seats setup sheet stage table throw-entry waiting`;

/** tsc checks only the files that ask for it, so that it can leave the older ones alone. */
const asksForTypeChecks = {
  create: (context) => ({
    Program(node) {
      if (context.sourceCode.lines[0] === "// @ts-check") return;
      context.report({ node, message: "Start the file with // @ts-check." });
    },
  }),
};

export default [
  {
    ignores: [
      `${SOURCE}/vendor/`,
      ...paths(`${SOURCE}/js`, MODULES_OF_1_2),
      ...paths(`${SOURCE}/js/views`, VIEWS_OF_1_2),
      "tests/browser/geometry.js",
    ],
  },
  js.configs.recommended,
  {
    files: ["service/**/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { farkle: { rules: { "ts-check": asksForTypeChecks } } },
    rules: { "farkle/ts-check": "error" },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
