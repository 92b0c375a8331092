// Away from a tournament's own page, as at a table: goes on to the next table, and at last to the podium.

import { isShown } from "../dom.js";
import { goTo, isNew, remember } from "./destination.js";
import { keepAsking } from "./polling.js";

const PLAYING_MS = 4000;
const WAITING_MS = 2000;
/** A game's end is seen for this long, even if the next one is waiting. */
const ENDING_MS = 5000;
const NEVER_MS = 2 ** 31 - 1;

/** @param {string} address It answers where this device should be. */
export function follow(address) {
  /** When this page last showed a game of the tournament that was going on. */
  let playedAt = Number.NEGATIVE_INFINITY;
  // Its table is gone, with its round or the whole tournament. The tournament's page tells which.
  if (!isNew(location.pathname) && location.pathname.startsWith("/t/") && !document.querySelector("#table")) {
    location.replace(address.replace(/\/next.*/, ""));
  }

  keepAsking(address, ({ status, text }) => {
    if (status === 404) {
      remember("");
      return NEVER_MS;
    }
    const isHere = text === location.pathname;
    const isPlaying = isHere && ![...document.querySelectorAll("#ending, #waiting")].some(isShown);
    if (isPlaying) playedAt = performance.now();
    if (status === 200 && isNew(text) && (isHere || performance.now() - playedAt > ENDING_MS)) goTo(text);
    return isPlaying ? PLAYING_MS : WAITING_MS;
  });
}
