// The players' clocks. The server keeps the time; this only counts down between frames.

import { find, write } from "../dom.js";

/** @import {Frame} from "../protocol.js" */

const LOW_MS = 20_000;
const TICK_MS = 100;
let ticker = 0;

/** @param {Frame["clock"]} clock */
export function showClocks(clock) {
  stopClocks();
  if (!clock) return;
  const since = performance.now();
  const tick = () =>
    clock.left.forEach((left, seat) => {
      const ms = Math.max(0, left - (seat === clock.running ? performance.now() - since : 0));
      const seconds = Math.ceil(ms / 1000);
      const dial = find(`#seats > :nth-child(${seat + 1}) .clock`);
      write(dial, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
      dial.classList.toggle("low", ms < LOW_MS);
    });
  tick();
  if (clock.running !== null) ticker = setInterval(tick, TICK_MS);
}

export function stopClocks() {
  clearInterval(ticker);
}
