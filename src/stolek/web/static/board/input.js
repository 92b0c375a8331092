// Tapping, dragging and keys on the stage. All of it answers at once, without the network.

import { attribute } from "../dom.js";
import { Choice, sameKeys } from "./choice.js";
import { followGame } from "./focus.js";

/** @import {Stage, Thing} from "./stage.js" */
/** @import {Gesture} from "../protocol.js" */

const CARRY_MS = 140;
/** In the board's units: a finger that slides less than this is still tapping. */
const DRAG_FROM = 18;

export class Input {
  #choice = new Choice();
  /** @type {string | undefined} */
  #page;
  /** @type {string | undefined} */
  #suggestedPage;
  /** What is shown as chosen while its move is on the way. @type {string[]} */
  #sent = [];
  /** The keys of a hint's taps. @type {string[]} */
  #suggested = [];
  #listening = false;
  /** @type {{pointer: number, thing: Thing, from: [number, number], moved: boolean} | undefined} */
  #drag;

  /**
   * @param {Stage} stage
   * @param {(gesture: Gesture) => void} onGesture
   * @param {(taps: string[]) => void} onStuck
   */
  constructor(stage, onGesture, onStuck) {
    this.stage = stage;
    this.onGesture = onGesture;
    this.onStuck = onStuck;
    const { element } = stage;
    element.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#slide(event));
    addEventListener("pointerup", (event) => this.#release(event));
    addEventListener("pointercancel", (event) => this.#release(event));
    // A screen reader clicks without a pointer.
    element.addEventListener("click", (event) => {
      if (!event.detail && !(/** @type {PointerEvent} */ (event).pointerType))
        this.#tap(stage.thingAt(event.target));
    });
    addEventListener("keydown", (event) => this.#key(event));
  }

  /** Takes no taps, and leaves everything where the player has put it, for the beats to go on from. */
  rest() {
    this.#listening = false;
    this.#drag = undefined;
    this.#sent = [];
    this.#choice.offer([]);
    this.mark();
  }

  /**
   * @param {Gesture[]} gestures
   * @param {{page?: string, picked?: string[], fresh: boolean, awaiting: boolean}} how
   *   A fresh offer forgets what was chosen, and starts from `picked`.
   */
  offer(gestures, { page, picked, fresh, awaiting }) {
    if (page !== this.#suggestedPage) this.#page = page;
    this.#suggestedPage = page;
    this.#listening = true;
    if (fresh || (!this.#choice.gestures.length && !this.#choice.chosen.length)) this.#choice.clear(picked);
    if (fresh || !awaiting) this.#sent = [];
    this.#choice.offer(gestures);
    if (!this.#sent.length) this.#carry();
    this.mark();
  }

  /** @param {Gesture | undefined} gesture Its picks are made, and its first step; the rest is left to tap. */
  suggest(gesture) {
    const { picks = [], path = [] } = gesture ?? {};
    this.#suggested = [...picks, ...path];
    if (gesture) {
      this.#choice.clear(picks);
      if (path.length > 1) this.#choice.tap(path[0] ?? "");
      this.#carry();
      const pages = this.stage.things.get(path.at(-1) ?? "")?.node.pages;
      if (pages && !pages.includes(this.#page ?? "")) this.#page = pages[0];
    }
    this.mark();
  }

  /** @param {Thing | undefined} thing */
  #tap(thing) {
    // What a hint has already lifted glows, so it is tapped again. That must not put it down.
    const lifted = this.#choice.path.at(-1);
    if (lifted && thing?.meaning === lifted && this.#suggested.includes(lifted)) return;
    if (thing?.node.opens !== undefined) this.#page = thing.node.opens;
    else if (thing && this.#listening && (this.#choice.gestures.length || !this.#sent.length)) {
      const { gesture, stuck } = this.#choice.tap(thing.meaning);
      this.#carry();
      if (gesture) this.#complete(gesture);
      if (stuck) this.onStuck(stuck);
    }
    this.mark();
  }

  /** @param {Gesture} gesture */
  #complete(gesture) {
    this.#sent = [...this.#sent, ...(gesture.picks ?? []), ...gesture.path];
    this.#choice.clear();
    this.onGesture(gesture);
  }

  /** Moves the piece on the path's first node to the path's end, and any other back to its place. */
  #carry() {
    const { path } = this.#choice;
    const end = this.stage.things.get(path.at(-1) ?? "");
    for (const thing of this.stage.things.values()) {
      const held = end && thing.node.on === path[0];
      if (!held && !thing.carried && thing.at === thing.node.at) continue;
      thing.carried = held ? path.length - 1 : 0;
      if (thing !== this.#drag?.thing) thing.moveTo(held && thing.carried ? end.at : thing.node.at, CARRY_MS);
    }
  }

  /** Shows, hides and marks each node for the page and the choice so far. */
  mark() {
    const { pickable, next, path, picks } = this.#choice;
    const chosen = [...this.#choice.chosen, ...this.#sent];
    const previewed = this.#sent.length ? this.#sent.slice(0, -1) : chosen;
    for (const { element, node, meaning } of this.stage.things.values()) {
      const onPage = !node.pages || node.pages.includes(this.#page ?? "");
      const shown = onPage && (!node.when || sameKeys(node.when, previewed));
      const live = node.area && (node.opens !== undefined || pickable.has(meaning) || next.has(meaning));
      element.classList.toggle("hidden", !shown);
      element.classList.toggle("can", Boolean(live));
      element.classList.toggle("target", next.has(meaning) && path.length > 0);
      element.classList.toggle("chosen", chosen.includes(meaning) && !node.stands_for);
      element.classList.toggle("picked", picks.includes(meaning));
      element.classList.toggle("hinted", this.#suggested.includes(meaning) && !node.stands_for);
      attribute(element, "role", node.label && (live ? "button" : "img"));
      attribute(element, "tabindex", node.label && node.area && (live ? "0" : "-1"));
      attribute(
        element,
        "aria-pressed",
        node.label && pickable.has(meaning) && String(picks.includes(meaning)),
      );
    }
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    const pressed = this.stage.thingAt(event.target);
    const { path } = this.#choice;
    // Pressing the chosen piece again may be the start of a drag, so it is not put down.
    if (!pressed || path.at(-1) !== pressed.meaning) this.#tap(pressed);
    const [start] = this.#choice.path;
    const thing = start && [...this.stage.things.values()].find(({ node }) => node.on === start);
    if (thing && pressed)
      this.#drag = { pointer: event.pointerId, thing, from: this.stage.pointOf(event), moved: false };
    else if (pressed && this.#choice.path === path && path.at(-1) === pressed.meaning) this.#tap(pressed);
  }

  /** @param {PointerEvent} event */
  #slide(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    const at = this.stage.pointOf(event);
    drag.moved ||= Math.hypot(at[0] - drag.from[0], at[1] - drag.from[1]) > DRAG_FROM;
    if (!drag.moved) return;
    this.stage.raise(drag.thing);
    drag.thing.moveTo(at, 0);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    const drag = this.#drag;
    if (drag?.pointer !== event.pointerId) return;
    this.#drag = undefined;
    if (!drag.moved) return;
    const under = this.stage.thingAt(document.elementFromPoint(event.clientX, event.clientY));
    if (event.type === "pointerup" && under && under.meaning !== this.#choice.path.at(-1)) this.#tap(under);
    else this.#carry();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest("input, dialog")) return;
    const thing = this.stage.thingAt(event.target);
    const hot = this.#choice.gestures.find(({ hotkey }) => hotkey === event.code);
    if (hot) this.#complete(hot);
    else if (thing && (event.key === "Enter" || event.key === " ")) this.#tap(thing);
    else if (event.key === "Escape" && !this.#sent.length) {
      this.#choice.clear();
      this.#carry();
    } else return;
    event.preventDefault();
    this.mark();
    followGame();
  }
}
