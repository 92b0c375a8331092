// Plays what the server sends, in order, and goes on whatever fails. It knows nothing of the page.

/** @import {Beat, Card, Done, Frame, Hinted, Refused} from "../protocol.js" */

/** @typedef {Frame | Done | Refused | Hinted | Card} Message */
/**
 * @typedef {object} Screen
 * @property {(frame: Frame, slowly: boolean) => void} begin Before a frame's beats.
 * @property {(beat: Beat, frame: Frame) => void} play
 * @property {(message: Message) => void} show
 * @property {(error: unknown, lost: Message | undefined) => void} fail With the message, if it was not shown.
 * @property {() => boolean} isWatched
 */

/** A screen with more than this still to show skips the beats, to catch up. */
const LONGEST_QUEUE = 12;

/**
 * Whoever steps through the moves, or takes one back, does not wait for beats.
 * @param {Message} later
 * @param {Frame} frame
 */
function overtakes(later, frame) {
  if (later.type !== "frame") return false;
  const rewinds = (/** @type {Frame} */ { phase }) => phase.split(".")[0];
  return later.review !== undefined || frame.review !== undefined || rewinds(later) !== rewinds(frame);
}

export class Playback {
  isPlaying = false;
  /** @type {Message[]} */
  #queue = [];
  /** Ends the wait for a beat, if its frame has been overtaken. */
  #nudge = () => {};

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
  }

  /** @param {Message} message */
  push(message) {
    this.#queue.push(message);
    if (this.isPlaying) this.#nudge();
    else this.#playQueue();
  }

  async #playQueue() {
    this.isPlaying = true;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      try {
        const waits = next.type === "frame" ? this.#playBeats(next) : [];
        for (const wait of waits) await wait;
      } catch (error) {
        this.screen.fail(error, undefined);
      }
      try {
        this.screen.show(next);
      } catch (error) {
        this.screen.fail(error, next);
      }
    }
    this.isPlaying = false;
  }

  /** @param {Frame} frame Yields each wait, so that a frame without any is shown at once. */
  *#playBeats(frame) {
    const { beats = [] } = frame;
    const isOvertaken = () => this.#queue.some((later) => overtakes(later, frame));
    const hasTime = this.screen.isWatched() && this.#queue.length < LONGEST_QUEUE;
    const slowly = hasTime && beats.some((beat) => beat.ms);
    this.screen.begin(frame, slowly);
    // Each beat ends at a time counted from the first, so the screen keeps step with the server's reckoning.
    let end = performance.now();
    for (const beat of beats) {
      this.screen.play(beat, frame);
      end += beat.ms;
      if (!slowly || !beat.ms || isOvertaken()) continue;
      yield new Promise((wake) => {
        setTimeout(wake, end - performance.now());
        this.#nudge = () => isOvertaken() && wake(undefined);
      });
    }
  }
}
