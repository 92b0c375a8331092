// For someone who plays by keyboard: arrows move among what can be tapped, and the focus follows the game.

import { find, isShown } from "../dom.js";
import { nearestAhead } from "./geometry.js";

/** @import {Point} from "../protocol.js" */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TAPPABLE = '#nodes > [tabindex="0"]:not(.hidden)';
let byKeyboard = false;

/**
 * @param {Element} element
 * @returns {Point}
 */
function middle(element) {
  const box = (element.querySelector(".area") ?? element).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

/** @param {Element | null | undefined} element */
function focus(element) {
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
}

/** Moves the focus to what is asked now, unless it is on something that can still be used. */
export function followGame() {
  const active = document.activeElement;
  if (!byKeyboard || document.querySelector("dialog[open]")) return;
  const panel = document.querySelector(".panel:not([hidden])");
  const idle = !active || !isShown(active) || active === document.body || active.closest("#stage");
  if (panel && idle) focus([...panel.querySelectorAll("button, input, a")].find(isShown));
  else if (idle && !active?.matches(TAPPABLE)) focus(document.querySelector(TAPPABLE));
  else if (idle && !active?.matches(".target")) focus(document.querySelector(`${TAPPABLE}.target`));
}

addEventListener("pointerdown", () => {
  byKeyboard = false;
});
// Whoever is typing a word goes on for a while, and their Enter must not answer what has come up meanwhile.
addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement) byKeyboard = false;
});
addEventListener(
  "keydown",
  ({ key, target }) => {
    const isTyping = target === document.body || target instanceof HTMLInputElement;
    if (key === "Tab" || !isTyping) byKeyboard = true;
  },
  { capture: true },
);

find("#stage").addEventListener("keydown", (event) => {
  const way = ARROWS[event.key];
  if (!way || !(event.target instanceof Element)) return;
  event.preventDefault();
  event.stopPropagation();
  const tappable = [...document.querySelectorAll(TAPPABLE)];
  focus(tappable[nearestAhead(middle(event.target), way, tappable.map(middle))]);
});
