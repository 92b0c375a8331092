// A hint: the suggested move glows on the board, and the dock says why.

import { find } from "../dom.js";
import { showNote } from "./dock.js";
import { speak } from "./voice.js";

/** @import {Input} from "../board/input.js" */
/** @import {Hinted} from "../protocol.js" */

/**
 * @param {Input} input
 * @param {Hinted} hint
 */
export function showHint(input, { reason, gesture, word }) {
  showNote("refusal", "");
  showNote("advice", reason);
  input.suggest(gesture);
  if (word) /** @type {HTMLInputElement} */ (find("#word")).value = word;
  speak(reason);
}

/** @param {Input} input */
export function clearHint(input) {
  input.suggest(undefined);
  showNote("advice", "");
}

// On a phone it takes the prompt's place, so a tap takes it away. The glow stays.
find("#advice").addEventListener("click", () => showNote("advice", ""));
