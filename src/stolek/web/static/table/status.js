// The dock's words: whose turn it is, what just happened, why a tap was refused, and the time left.

import { find, write } from "../dom.js";
import { showNote } from "./dock.js";
import { playTune } from "./sounds.js";
import { speak } from "./voice.js";

/** @import {Frame} from "../protocol.js" */

const REFUSAL_MS = 4000;
const ASIDE_MS = 1500;
let refusalTimer = 0;

/** @param {Frame} frame */
export function showStatus(frame) {
  showHeadline(frame);
  showPrompt(frame.prompt ?? "");
  if (frame.said !== undefined) write(find("#said"), frame.said);
  showTimer(frame.timer);
  find("#last-round").hidden = !frame.last_round;
  showNote("outage", frame.outage ?? "");
  write(find("#sitting-out"), (!frame.over && frame.sitting_out) || "");
}

/** @param {Frame} frame */
export function showHeadline(frame) {
  write(find("#headline"), frame.headline);
}

/** While a step is being shown, nobody is asked to do anything. */
export function hushStatus() {
  showPrompt("");
  showTimer(undefined);
}

/** @param {string} line */
export function tell(line) {
  write(find("#said"), line);
  // Lines can follow each other faster than they are read, so a screen reader gets each as a new one.
  whisper(line);
}

/** @param {string} line For the ear only, and gone again in a moment. */
export function whisper(line) {
  const note = Object.assign(document.createElement("p"), { textContent: line });
  find("#asides").append(note);
  setTimeout(() => note.remove(), ASIDE_MS);
  speak(line);
}

/** @param {string} reason An empty one clears the last. */
export function refuse(reason) {
  showNote("refusal", reason);
  clearTimeout(refusalTimer);
  if (!reason) return;
  refusalTimer = setTimeout(() => refuse(""), REFUSAL_MS);
  playTune("refusal");
  speak(reason);
}

/** @param {string} prompt */
export function showPrompt(prompt) {
  write(find("#prompt"), prompt);
  find("#dock").classList.toggle("mine", Boolean(prompt));
}

/** @param {Frame["timer"]} timer */
function showTimer(timer) {
  const bar = find("#timer");
  bar.hidden = !timer;
  for (const running of bar.getAnimations()) running.cancel();
  if (!timer) return;
  const [left, allowed] = timer;
  const lengths = [left / allowed, 0].map((share) => ({ transform: `scaleX(${share})` }));
  bar.animate(lengths, { duration: left, fill: "forwards" });
}
