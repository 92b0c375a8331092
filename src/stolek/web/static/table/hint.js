// A hint: the suggested move glows on the board, and the reason stands beside it.

import { find, write } from "../dom.js";
import { speak } from "./sounds.js";

/** @import {Input} from "../board/input.js" */
/** @import {Hinted} from "../protocol.js" */

/**
 * @param {Input} input
 * @param {Hinted} hint
 */
export function showHint(input, { reason, gesture, word }) {
  input.suggest(gesture);
  if (word) /** @type {HTMLInputElement} */ (find("#word")).value = word;
  write(find("#lesson"), "");
  write(find("#advice"), reason);
  speak(reason);
}

/** @param {Input} input */
export function clearHint(input) {
  input.suggest(undefined);
  write(find("#advice"), "");
}

// On a phone it covers the buttons, so a tap takes it away. The glow stays.
find("#advice").addEventListener("click", () => write(find("#advice"), ""));
