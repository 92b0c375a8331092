// Helps whoever is to move: a lesson in a first game, a chime, a mark in the tab, and a hand that points.

import { find } from "../dom.js";
import { keep, kept, prefers } from "../preferences.js";
import { showNote } from "./dock.js";
import { playTune } from "./sounds.js";
import { speak } from "./voice.js";

/** @import {Frame} from "../protocol.js" */

/** How long someone may hesitate before the hand shows what can be tapped, one thing after another. */
const HESITATION_MS = 6000;
const POINTING_MS = 1800;
const MOST_LESSONS = 500;
const BECKONING = "#nodes > .can:not(.hidden, [data-mark=quiet], [data-mark=start].target) .area";

const title = document.title;
const lesson = find("#lesson");
const hand = find("#hand");
/** @type {string[]} */
const learnt = kept("lessons") ?? [];
let asked = "";
let wasMine = false;
let pointing = 0;

/** @param {Frame} frame */
export function guide(frame) {
  const mine = Boolean(frame.prompt || frame.curtain || frame.keypad) && !frame.halted;
  document.title = mine ? `🔔 ${frame.headline} · ${title}` : title;
  const question = mine ? `${frame.phase} ${frame.headline} ${frame.prompt}` : "";
  if (question === asked) return;
  asked = question;
  const teaches = frame.lesson && prefers("lessons") && !learnt.includes(frame.lesson) ? frame.lesson : "";
  showNote("lesson", mine ? teaches : "");
  if (mine && !wasMine && !frame.race) playTune("turn");
  if (mine)
    speak(teaches || `${frame.headline} ${frame.curtain?.title ?? frame.keypad?.title ?? frame.prompt}`);
  // The moment between a tap on the dice and their landing is still the same turn.
  wasMine = mine || (wasMine && frame.seats.some((seat) => seat.mine && seat.active));
  pointAfter(teaches ? POINTING_MS : HESITATION_MS, 0);
}

/**
 * @param {number} ms
 * @param {number} count
 */
function pointAfter(ms, count) {
  clearTimeout(pointing);
  if (!count) hand.hidden = true;
  if (!asked || !prefers("lessons")) return;
  pointing = setTimeout(() => {
    const isPlain = document.querySelector(".panel:not([hidden]), #nodes > :not(.hidden) .nudge");
    const targets = isPlain ? [] : [...document.querySelectorAll(BECKONING)];
    const box = targets[count % targets.length]?.getBoundingClientRect();
    hand.hidden = !box;
    if (box) hand.style.transform = `translate(${box.x + box.width / 2}px, ${box.y + box.height / 2}px)`;
    pointAfter(POINTING_MS, count + 1);
  }, ms);
}

/** A lesson stays until its move is made, and does not come again once the player has tried. */
function noticeTouch() {
  if (lesson.textContent && !lesson.hidden && !learnt.includes(lesson.textContent)) {
    learnt.push(lesson.textContent);
    keep("lessons", learnt.slice(-MOST_LESSONS));
  }
  pointAfter(HESITATION_MS, 0);
}

for (const touch of ["pointerdown", "keydown"]) addEventListener(touch, noticeTouch, true);
lesson.addEventListener("click", () => showNote("lesson", ""));
find("[name=lessons]").addEventListener("change", () => {
  learnt.length = 0;
  keep("lessons", learnt);
  showNote("lesson", "");
});
