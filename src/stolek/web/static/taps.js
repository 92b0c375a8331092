// A tap means what was under the finger when the player decided. One that lands on something else is dropped
// here, before any listener hears of it: on the board, in the dock, in a dialog and on the next page.

import { isMisplaced, REACTION_MS } from "./aim.js";
import { keep, kept } from "./preferences.js";

/** @import {Box, Glimpse, Sight} from "./aim.js" */

const TAPPABLE = "[data-key]:not(.hidden), a, button, summary, label, input, select, dialog";
/** In pixels: how far the second tap of a double tap strays. */
const STRAY = 24;
const EVERYWHERE = { left: 0, top: 0, right: 1e6, bottom: 1e6 };

/** At first, the last tap on the page before. @type {Glimpse[]} */
let glimpses = kept("taps", "sessionStorage") ?? [];
let hasLooked = false;
/** The last press, until its click. @type {{meaning: string, isDropped: boolean, isBeside: boolean} | undefined} */
let pressed;

/** Call it before the screen changes by itself. */
export function noteScreen() {
  // What changes again before it is painted was never seen.
  if (hasLooked) return;
  hasLooked = true;
  requestAnimationFrame(() => {
    hasLooked = false;
  });
  remember(sights());
}

/**
 * @param {Sight[]} seen
 * @param {Box} [near]
 */
function remember(seen, near) {
  const at = performance.timeOrigin + performance.now();
  // A busy page hears of a press long after it was made.
  glimpses = [...glimpses.filter((old) => at - old.at < 4 * REACTION_MS), { at, sights: seen, near }];
}

/** @returns {Sight[]} */
function sights() {
  const dialog = [...document.querySelectorAll("dialog[open]")].pop();
  const seen = [...(dialog ?? document).querySelectorAll(TAPPABLE)].flatMap((element) => {
    const isNode = element.hasAttribute("data-key");
    const { left, top, right, bottom } =
      (isNode ? element.querySelector(".area") : element)?.getBoundingClientRect() ?? new DOMRect();
    const live = !isNode || element.matches(".can, .resting");
    return right > left ? { meaning: meaningOf(element), box: { left, top, right, bottom }, live } : [];
  });
  return dialog ? [...seen, { meaning: meaningOf(dialog), box: EVERYWHERE, live: true }] : seen;
}

/** @param {Element} element */
function meaningOf(element) {
  const marks = ["id", "data-key", "name", "href", "aria-label"].map((name) => element.getAttribute(name));
  return [...marks, element.matches("a, button, summary, label") ? element.textContent : ""].join("|");
}

/** @param {Event} event */
function targetOf({ target }) {
  const element = target instanceof Element ? target.closest(TAPPABLE) : null;
  return { element, meaning: element ? meaningOf(element) : "" };
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {PointerEvent} event */
function press(event) {
  const { clientX: x, clientY: y } = event;
  const { element, meaning } = targetOf(event);
  const at = performance.timeOrigin + event.timeStamp;
  const isDropped = Boolean(element) && isMisplaced(glimpses, { x, y, at, meaning });
  pressed = { meaning, isDropped, isBeside: !element || element.matches("dialog") };
  if (isDropped) drop(event);
  else remember(sights(), { left: x - STRAY, top: y - STRAY, right: x + STRAY, bottom: y + STRAY });
}

/**
 * A touch's click comes after the finger lifts, and goes to whatever is there by then.
 * @param {MouseEvent} event
 */
function click(event) {
  // A key or a screen reader clicks without a press, and a label clicks its field.
  if (!event.detail || !pressed) return;
  // A finger that just misses a button is forgiven by the browser, and here too.
  if (pressed.isDropped || !(pressed.isBeside || pressed.meaning === targetOf(event).meaning)) drop(event);
  pressed = undefined;
}

addEventListener("pointerdown", press, true);
addEventListener("mousedown", (event) => pressed?.isDropped && drop(event), true);
addEventListener("click", click, true);
addEventListener("pagehide", () => {
  const taps = glimpses.flatMap(({ at, near }) =>
    near ? { at, sights: [{ meaning: "", box: near, live: true }] } : [],
  );
  keep("taps", taps, "sessionStorage");
});
