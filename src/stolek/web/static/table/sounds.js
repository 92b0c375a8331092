// Plays the table's sounds, if they are wanted.

import { prefers } from "../preferences.js";
import { Synthesiser } from "./synthesis.js";
import { partsOf, TUNES } from "./timbres.js";

/** @type {AudioContext | undefined} */
let audio;
/** @type {Synthesiser | undefined} */
let synthesiser;

// A browser lets a page make sounds only after it has been touched.
for (const touch of ["pointerup", "keydown"]) {
  addEventListener(touch, () => {
    if (prefers("sound")) audio ??= new AudioContext();
    audio?.resume();
  });
}

/** @param {import("./synthesis.js").Part[]} parts */
function play(parts) {
  if (audio?.state !== "running" || !prefers("sound")) return;
  synthesiser ??= new Synthesiser(audio);
  synthesiser.play(parts);
}

/** @param {keyof typeof TUNES} name */
export function playTune(name) {
  play(TUNES[name]);
}

/** @param {import("./foley.js").Sound[]} sounds */
export function playSounds(sounds) {
  play(sounds.flatMap(partsOf));
}
