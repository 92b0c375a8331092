// The narration, in the browser's own voice.

import { find } from "../dom.js";
import { prefers } from "../preferences.js";

/** Only a voice on this device: another would send the players' names away. */
export function ownVoice() {
  const voices = globalThis.speechSynthesis?.getVoices() ?? [];
  return voices.find((voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang));
}

/**
 * @param {string} line
 * @param {boolean} [isWanted]
 */
export function speak(line, isWanted = prefers("voice")) {
  const voice = ownVoice();
  if (!line || !voice || !isWanted) return;
  // Lines that are already waiting would be told too late.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang }));
}

function showWhetherThereIsAVoice() {
  find("#no-voice").hidden = Boolean(ownVoice());
}

// A device may learn of its voices at any time, and Safari 15 has no event for that.
for (const touch of ["pointerup", "keyup"]) addEventListener(touch, showWhetherThereIsAVoice);
showWhetherThereIsAVoice();
