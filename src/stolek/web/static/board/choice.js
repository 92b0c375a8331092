// A move being put together from taps. It knows keys and gestures, and nothing of the page.

/** @import {Gesture, Halfway} from "../protocol.js" */

/**
 * @param {string[]} some
 * @param {string[]} others
 */
export function sameKeys(some, others) {
  return some.length === others.length && some.every((key) => others.includes(key));
}

export class Choice {
  /** @type {Gesture[]} */
  gestures = [];
  /** @type {Halfway[]} */
  halfways = [];
  /** @type {string[]} */
  picks = [];
  /** @type {string[]} */
  path = [];

  get chosen() {
    return [...this.picks, ...this.path];
  }

  /** What the scene says of the move as far as it is made. */
  get halfway() {
    return this.halfways.find(({ taps }) => sameKeys(taps, this.chosen));
  }

  /** The keys that can be picked, or put back. */
  get pickable() {
    return new Set(this.path.length ? [] : this.gestures.flatMap((gesture) => gesture.picks ?? []));
  }

  /** The keys that would take the path a step further. */
  get next() {
    return new Set(this.#following(this.path).flatMap((gesture) => gesture.path[this.path.length] ?? []));
  }

  /** @param {Gesture[]} gestures What has been chosen stays, if it can still lead to one of these. */
  offer(gestures) {
    this.gestures = gestures;
    if (this.path.length ? !this.next.size : this.picks.some((key) => !this.pickable.has(key))) this.clear();
  }

  /** @param {string[]} picks */
  clear(picks = []) {
    this.picks = picks;
    this.path = [];
  }

  /**
   * @param {string} key
   * @returns {{gesture?: Gesture, stuck?: string[]}} The gesture it completes, or the taps that led nowhere.
   */
  tap(key) {
    if (this.pickable.has(key)) {
      const others = this.picks.filter((pick) => pick !== key);
      this.picks = others.length < this.picks.length ? others : [...others, key];
      return {};
    }
    if (!this.next.has(key)) {
      const tried = [...this.chosen, key];
      const again = this.path.includes(key);
      if (this.halfway?.firm && !again) return { stuck: tried };
      this.path = [];
      if (again) return {};
      if (!this.next.has(key)) return { stuck: tried };
    }
    this.path = [...this.path, key];
    const gesture = this.#following(this.path).find(({ path }) => path.length === this.path.length);
    return gesture ? { gesture } : {};
  }

  /** @param {string[]} path */
  #following(path) {
    return this.gestures.filter(
      (gesture) =>
        (gesture.regardless || sameKeys(gesture.picks ?? [], this.picks)) &&
        path.every((key, n) => gesture.path[n] === key),
    );
  }
}
