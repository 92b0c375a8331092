// At a tournament's table, or with the coach after it: goes on to the next table, and at last to the podium.

import { find, isShown } from "../dom.js";
import { goTo, isNew } from "./destination.js";
import { keepAsking } from "./polling.js";

const PLAYING_MS = 4000;
const WAITING_MS = 1500;
/** A game's end is seen for this long, even if the next one is waiting. */
const ENDING_MS = 5000;

/** When this page last showed a game that was going on. */
let playedAt = Number.NEGATIVE_INFINITY;

keepAsking(find("meta[name=destination]").getAttribute("content") ?? "", ({ status, text }) => {
  const isHere = text === location.pathname;
  const isOver = [...document.querySelectorAll("#ending, #waiting, #card")].some(isShown);
  if (isHere && !isOver) playedAt = performance.now();
  if (status === 200 && isNew(text) && (isHere || performance.now() - playedAt > ENDING_MS)) goTo(text);
  return isHere && !isOver ? PLAYING_MS : WAITING_MS;
});
