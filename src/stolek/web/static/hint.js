// A hint: the suggested move glows on the board, and the reason stands beside it.

import { find, write } from "./dom.js";
import { speak } from "./sounds.js";

/** @import {Hands} from "./hands.js" */
/** @import {Hinted} from "./wire.js" */

/**
 * @param {Hands} hands
 * @param {Hinted} hint
 */
export function showHint(hands, { reason, gesture, word }) {
  hands.suggest(gesture);
  if (word) /** @type {HTMLInputElement} */ (find("#word")).value = word;
  write(find("#lesson"), "");
  write(find("#advice"), reason);
  speak(reason);
}

/** @param {Hands} hands */
export function clearHint(hands) {
  hands.suggest(undefined);
  write(find("#advice"), "");
}

// On a phone it covers the buttons, so a tap takes it away. The glow stays.
find("#advice").addEventListener("click", () => write(find("#advice"), ""));
