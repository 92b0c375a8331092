// The players' clocks. The server keeps the time; this only counts down between frames.

import { find, write } from "../dom.js";
import { readDials } from "./dials.js";

/** @import {Frame} from "../protocol.js" */

const TICK_MS = 100;
let ticker = 0;

/** @param {Frame["clock"]} clock */
export function showClocks(clock) {
  stopClocks();
  if (!clock) return;
  find("#seats").classList.add("timed");
  const since = performance.now();
  const tick = () =>
    readDials(clock, performance.now() - since).forEach(({ text, low }, seat) => {
      const dial = find(`#seats > :nth-child(${seat + 1}) .clock`);
      write(dial, text);
      dial.classList.toggle("low", low);
    });
  tick();
  if (clock.running !== null) ticker = setInterval(tick, TICK_MS);
}

export function stopClocks() {
  clearInterval(ticker);
}
