// Checks the client against the oldest browsers that must play, which `lint/browsers.js` lists.
// Everything else about its style is Biome's job.

import css from "@eslint/css";
// It needs TypeScript's JavaScript API, which version 7 lacks. So `typescript` is 6, and `tsc` is `@typescript/native`.
import parser from "@typescript-eslint/parser";
import es from "eslint-plugin-es-x";
import scripts from "./lint/scripts.js";
import styles from "./lint/styles.js";

const STATIC = "src/stolek/web/static";
const APP = "src/stolek/hosts/browser/scripts";
const browsers = { rules: { scripts, styles } };

/** Where one of these is missing, nothing is lost. */
const HARMLESS_STYLES = [
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "cursor: pointer",
  "font-family: ui-rounded",
];
const HARMLESS_IN_SCRIPTS = ["Element.oncontextmenu"];

export default [
  { ignores: ["*", "!src"] },
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  {
    files: [`${STATIC}/**/*.css`, `${APP}/**/*.css`],
    language: "css/css",
    plugins: { css, browsers },
    rules: { "browsers/styles": ["error", ...HARMLESS_STYLES] },
  },
  {
    files: [`${STATIC}/**/*.js`],
    languageOptions: { parser, parserOptions: { projectService: true } },
    plugins: { browsers, "es-x": es },
    rules: {
      "browsers/scripts": ["error", ...HARMLESS_IN_SCRIPTS],
      ...es.configs["flat/restrict-to-es2022"].rules,
      ...es.configs["flat/no-new-in-esnext"].rules,
      // Safari has the first two from 16.4, and the third without faults from 27.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "es-x/no-top-level-await": "error",
    },
  },
  {
    files: [`${STATIC}/support.js`],
    rules: { ...es.configs["flat/restrict-to-es3"].rules, "es-x/no-object-hasown": "off" },
  },
  {
    files: [`${APP}/**/*.js`],
    plugins: { "es-x": es },
    rules: {
      ...es.configs["flat/restrict-to-es2022"].rules,
      ...es.configs["flat/no-new-in-esnext"].rules,
      "es-x/no-top-level-await": "error",
    },
  },
  {
    files: [`${APP}/shell/support.js`],
    rules: {
      ...es.configs["flat/restrict-to-es5"].rules,
      // It asks for these before it uses them.
      "es-x/no-object-hasown": "off",
      "es-x/no-typed-arrays": "off",
    },
  },
];
