// What is chosen, sent and suggested on the board, and how each node shows it. It knows nothing of the page.

import { REACTION_MS } from "../aim.js";
import { Choice, sameKeys } from "./choice.js";

/** @import {Gesture, Scene, SceneNode} from "../protocol.js" */

/**
 * The key that a tap on a node means.
 * @param {SceneNode} node
 */
export function meaningOf(node) {
  return node.stands_for ?? node.key;
}

export class Selection {
  choice = new Choice();
  /** What is shown as chosen while its move is on the way. @type {string[]} */
  sent = [];
  /** @type {string | undefined} */
  #page;
  /** @type {string | undefined} */
  #offeredPage;
  /** The keys of a hint's taps. @type {string[]} */
  #suggested = [];
  /** Those of them that the hint has made itself, and that have not been tapped since. @type {string[]} */
  #madeAhead = [];
  /** Of the last tap that counted. */
  #tappedAt = Number.NEGATIVE_INFINITY;
  #listening = false;

  #isResting = false;
  /** The keys of the last move. @type {string[]} */
  #lastSent = [];
  /** Taps that came while a move was on its way or being shown. @type {{node: SceneNode, at: number}[]} */
  #early = [];

  /** Takes no taps until the next offer. */
  rest() {
    this.#listening = false;
    this.#isResting = true;
    this.sent = [];
    this.choice.halfways = [];
    this.choice.offer([]);
  }

  /**
   * @param {Gesture[]} gestures
   * @param {Pick<Scene, "page" | "picked" | "halfway"> & {fresh: boolean, awaiting: boolean, halted?: boolean}} how
   *   A fresh offer forgets what was chosen, and starts from `picked`. A halted one keeps it, but takes no taps.
   */
  offer(gestures, { page, picked, halfway = [], fresh, awaiting, halted }) {
    if (page !== this.#offeredPage) this.#page = page;
    this.#offeredPage = page;
    this.#listening = !halted;
    this.#isResting = false;
    if (fresh || (!this.choice.gestures.length && !this.choice.chosen.length)) this.choice.clear(picked);
    if (fresh || !awaiting) this.sent = [];
    this.choice.halfways = halfway;
    this.choice.offer(gestures);
  }

  /** Goes back to the page that the scene opened on. */
  turnBack() {
    this.#page = this.#offeredPage;
  }

  /**
   * @param {Gesture | undefined} gesture Its picks are made, and its first step, or all that leads to a
   *   choice which only then appears. The rest is left to tap.
   * @param {string[]} [pages] Those on which its path ends.
   */
  suggest(gesture, pages) {
    const { picks = [], path = [] } = gesture ?? {};
    this.#suggested = [...picks, ...path];
    this.#madeAhead = [];
    if (!gesture) return;
    this.choice.clear(picks);
    const lead = path.slice(0, -1);
    const endsInChoice = this.choice.halfways.some(({ taps, firm }) => firm && sameKeys(taps, lead));
    for (const key of endsInChoice ? lead : lead.slice(0, 1)) this.choice.tap(key);
    this.#madeAhead = this.choice.chosen;
    if (pages && !pages.includes(this.#page ?? "")) this.#page = pages[0];
  }

  /**
   * @param {SceneNode} node
   * @param {number} [at] When, in milliseconds.
   * @returns {ReturnType<Choice["tap"]> | undefined} Nothing, if the tap was no part of a move.
   */
  tap(node, at = 0) {
    const key = meaningOf(node);
    if (this.#isMeantToStay(key, at)) return;
    if (node.opens !== undefined) this.#page = node.opens;
    else if (this.#listening && (this.choice.gestures.length || !this.sent.length)) {
      this.#tappedAt = at;
      return this.choice.tap(key);
    }
    // One on the move just made is the second of a double tap.
    else if ((this.#isResting || this.#listening) && !this.#lastSent.includes(key))
      this.#early.push({ node, at });
  }

  /**
   * What a hint has already chosen glows, so it is tapped once more. Neither that nor a double tap takes it back.
   * @param {string} key
   * @param {number} at
   */
  #isMeantToStay(key, at) {
    const { chosen, next, halfway } = this.choice;
    if (!chosen.includes(key) || next.has(key)) return false;
    const isAhead = this.#madeAhead.includes(key);
    this.#madeAhead = this.#madeAhead.filter((other) => other !== key);
    if (isAhead) this.#tappedAt = at;
    return isAhead || (Boolean(halfway?.firm) && at - this.#tappedAt < REACTION_MS);
  }

  /**
   * A quick player taps before the last move has quite been shown. Those taps count, once.
   * @param {number} now
   * @returns {SceneNode[]} As they were when they were tapped.
   */
  takeEarlyTaps(now) {
    return this.#early.splice(0).flatMap(({ node, at }) => (now - at < REACTION_MS ? node : []));
  }

  /** @param {string} code A `KeyboardEvent.code`. */
  withHotkey(code) {
    return this.#listening ? this.choice.gestures.find(({ hotkey }) => hotkey === code) : undefined;
  }

  /** @param {Gesture} gesture Its move is on the way. */
  send(gesture) {
    this.sent = [...this.sent, ...(gesture.picks ?? []), ...gesture.path];
    this.#lastSent = this.sent;
    this.choice.clear();
  }

  /** Gives the classes and the attributes of any node, for the page and the choice so far. */
  marker() {
    const { pickable, next, path, picks } = this.choice;
    const chosen = [...this.choice.chosen, ...this.sent];
    const previewed = this.sent.length ? this.sent.slice(0, -1) : chosen;
    return (/** @type {SceneNode} */ node) => {
      const key = meaningOf(node);
      const onPage = !node.pages || node.pages.includes(this.#page ?? "");
      const leadsOn = this.#listening && (pickable.has(key) || next.has(key));
      const live = Boolean(node.area) && (node.opens !== undefined || leadsOn);
      const classes = {
        hidden: !onPage || Boolean(node.when && !sameKeys(node.when, previewed)),
        can: live,
        target: next.has(key) && path.length > 0,
        chosen: chosen.includes(key) && !node.stands_for,
        picked: picks.includes(key),
        hinted: this.#suggested.includes(key) && (!node.stands_for || Boolean(node.when)),
      };
      const attributes = {
        role: node.label && (live ? "button" : "img"),
        tabindex: node.label && node.area && (live ? "0" : "-1"),
        "aria-pressed": node.label && live && pickable.has(key) && String(picks.includes(key)),
      };
      return { classes, attributes };
    };
  }
}
