// Tapping, dragging and keys on the stage. All of it answers at once, without the network.

import { followGame } from "./focus.js";
import { Selection } from "./selection.js";

/** @import {Stage, Thing} from "./stage.js" */
/** @import {Gesture, Halfway} from "../protocol.js" */

const CARRY_MS = 140;
/** In the board's units: a finger that slides less than this is still tapping. */
const DRAG_FROM = 18;

export class Input {
  #selection = new Selection();
  /** @type {{pointer: number, thing: Thing, from: [number, number], moved: boolean} | undefined} */
  #drag;
  /** @type {Halfway | undefined} */
  #halfway;

  /**
   * @param {Stage} stage
   * @param {(gesture: Gesture) => void} onGesture
   * @param {(taps: string[]) => void} onStuck
   * @param {(prompt: string | undefined) => void} onHalfway What a half-made move asks for, whenever that changes.
   */
  constructor(stage, onGesture, onStuck, onHalfway) {
    this.stage = stage;
    this.onGesture = onGesture;
    this.onStuck = onStuck;
    this.onHalfway = onHalfway;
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
    this.#drag = undefined;
    // Until the beats end, these still look as if they could be tapped.
    for (const { element } of this.stage.things.values())
      if (element.classList.contains("can")) element.classList.add("resting");
    this.#selection.rest();
    this.#halfway = undefined;
    this.mark();
  }

  /** @type {Selection["offer"]} */
  offer(gestures, how) {
    for (const { element } of this.stage.things.values()) element.classList.remove("resting");
    this.#selection.offer(gestures, how);
    if (!this.#selection.sent.length) this.#carry();
    this.mark();
  }

  /** A finale is drawn for the scene's own page, whichever the player has opened. */
  turnBack() {
    this.#selection.turnBack();
    this.mark();
  }

  /** Makes the taps that came a moment too early, if they still mean the same. */
  catchUp() {
    for (const { key, label } of this.#selection.takeEarlyTaps(performance.now())) {
      const thing = this.stage.things.get(key);
      if (thing?.element.classList.contains("can") && thing.node.label === label) this.#tap(thing);
    }
  }

  /** @param {Gesture | undefined} gesture A hint's, or none to take the hint away. */
  suggest(gesture) {
    this.#selection.suggest(gesture, this.stage.things.get(gesture?.path.at(-1) ?? "")?.node.pages);
    if (gesture) this.#carry();
    this.mark();
  }

  /** @param {Thing | undefined} thing */
  #tap(thing) {
    const outcome = thing && this.#selection.tap(thing.node, performance.now());
    if (outcome) this.#carry();
    if (outcome?.gesture) this.#complete(outcome.gesture);
    if (outcome?.stuck) this.onStuck(outcome.stuck);
    this.mark();
  }

  /** @param {Gesture} gesture */
  #complete(gesture) {
    this.#selection.send(gesture);
    this.onGesture(gesture);
  }

  /** Moves the piece on the path's first node to the path's end, and any other back to its place. */
  #carry() {
    const { path } = this.#selection.choice;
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
    const marksOf = this.#selection.marker();
    for (const thing of this.stage.things.values()) thing.mark(marksOf(thing.node));
    const { choice, sent } = this.#selection;
    if (sent.length || choice.halfway === this.#halfway) return;
    this.#halfway = choice.halfway;
    this.onHalfway(choice.halfway?.prompt);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.button !== 0) return;
    const pressed = this.stage.thingAt(event.target);
    const { path, halfway } = this.#selection.choice;
    // A piece that waits for a last choice has arrived, and is not dragged any further.
    if (halfway?.firm) return this.#tap(pressed);
    // Pressing the chosen piece again may be the start of a drag, so it is not put down.
    if (!pressed || path.at(-1) !== pressed.meaning) this.#tap(pressed);
    if (this.#selection.choice.halfway?.firm) return;
    const [start] = this.#selection.choice.path;
    const thing = start && [...this.stage.things.values()].find(({ node }) => node.on === start);
    if (thing && pressed)
      this.#drag = { pointer: event.pointerId, thing, from: this.stage.pointOf(event), moved: false };
    else if (pressed && this.#selection.choice.path === path && path.at(-1) === pressed.meaning)
      this.#tap(pressed);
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
    if (event.type === "pointerup" && under && under.meaning !== this.#selection.choice.path.at(-1))
      this.#tap(under);
    else this.#carry();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest("input, dialog")) return;
    const thing = this.stage.thingAt(event.target);
    const hot = this.#selection.withHotkey(event.code);
    if (hot) this.#complete(hot);
    else if (thing && (event.key === "Enter" || event.key === " ")) this.#tap(thing);
    else if (event.key === "Escape" && !this.#selection.sent.length) {
      this.#selection.choice.clear();
      this.#carry();
    } else return;
    event.preventDefault();
    this.mark();
    followGame();
  }
}
