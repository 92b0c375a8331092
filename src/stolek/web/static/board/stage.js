// The SVG picture: a board, and nodes that are kept, moved or removed by key.

import { animate, attribute, draw, find, svg } from "../dom.js";
import { meaningOf } from "./selection.js";

/** @import {Board, Point, SceneNode} from "../protocol.js" */

const GLIDE_MS = 260;

export class Thing {
  element = svg("g");
  look = svg("g", { class: "look" });
  /** How many steps of a path the player has already carried it. */
  carried = 0;
  /** The timer that takes off a look which is only worn for a moment. */
  flickering = 0;
  #marks = svg("g");
  #markup = "";
  #drawn = { look: "", area: "" };
  #isHidden;
  #posed = "";
  #marked = "";

  /** @param {SceneNode} node */
  constructor(node) {
    this.node = node;
    this.at = node.at;
    this.#isHidden = Boolean(node.pages || node.when);
    this.element.append(this.look, this.#marks);
    this.update(node, 0);
  }

  get meaning() {
    return meaningOf(this.node);
  }

  /**
   * @param {SceneNode} node
   * @param {number} ms How long it takes to get to its new place.
   */
  update(node, ms) {
    this.node = node;
    this.wear(node.look ?? "");
    attribute(this.element, "data-key", node.key);
    attribute(this.element, "data-mark", node.mark ?? "halo");
    attribute(this.element, "aria-label", node.label);
    attribute(this.element, "aria-hidden", !node.label && "true");
    if (!this.carried) this.moveTo(node.at, ms);
  }

  /** @param {{classes: Record<string, boolean>, attributes: Record<string, string | false | undefined>}} marks */
  mark({ classes, attributes }) {
    const marked = String([Object.values(classes), Object.values(attributes)]);
    if (marked === this.#marked) return;
    this.#marked = marked;
    for (const [name, applies] of Object.entries(classes)) this.element.classList.toggle(name, applies);
    for (const [name, value] of Object.entries(attributes)) attribute(this.element, name, value);
    this.#isHidden = Boolean(classes.hidden);
    this.#draw();
  }

  /** @param {string} markup */
  wear(markup) {
    this.#markup = markup;
    this.#draw();
  }

  /**
   * @param {Point} at
   * @param {number} [grown]
   */
  pose([x, y], grown = 1) {
    const { turn = 0, scale = 1 } = this.node;
    return `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale * grown})`;
  }

  /**
   * @param {Point} at
   * @param {number} ms
   */
  moveTo(at, ms) {
    const [from, to] = [this.#posed, this.pose(at)];
    this.at = at;
    if (from === to) return;
    this.element.style.transform = this.#posed = to;
    if (ms && from) animate(this.element, [{ transform: from }, { transform: to }], ms);
  }

  /** What is hidden is left empty, for a browser lays out hidden SVG too. */
  #draw() {
    const [look, area] = this.#isHidden ? ["", undefined] : [this.#markup, this.node.area];
    if (look !== this.#drawn.look) draw(this.look, look);
    if (String(area) !== this.#drawn.area) this.#drawMarks(area);
    this.#drawn = { look, area: String(area) };
  }

  /** @param {SceneNode["area"]} area */
  #drawMarks(area) {
    this.#marks.replaceChildren();
    if (!area) return;
    const [width, height, rx] = area;
    const r = Math.min(width, height);
    const outline = { x: -width / 2, y: -height / 2, width, height, rx };
    this.#marks.append(
      svg("rect", { class: "edge", ...outline }),
      svg("rect", { class: "area", ...outline }),
      svg("circle", { class: "ring", r: r * (2 * rx < r ? 0.49 : 0.42) }),
      svg("circle", { class: "dot", r: r * 0.17 }),
    );
  }
}

export class Stage {
  /** @type {Map<string, Thing>} */
  things = new Map();
  /** @type {SVGSVGElement} */
  element = find("#stage");
  effects = find("#effects");
  #layer = find("#nodes");
  #world = find("#board");

  /** @param {Board} board */
  setBoard(board) {
    this.element.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
    draw(this.#world, board.art);
    this.#world.style.background = board.backdrop;
  }

  /** The board's art fills the screen. This puts it under the nodes, wherever the stage now is. */
  alignWorld() {
    const { width, height } = this.element.viewBox.baseVal ?? { width: 0, height: 0 };
    const [room, screen] = [this.element.getBoundingClientRect(), this.#world.getBoundingClientRect()];
    const scale = Math.min(room.width / width, room.height / height);
    if (!(width && scale)) return;
    const left = (width - room.width / scale) / 2 + (screen.x - room.x) / scale;
    const top = (height - room.height / scale) / 2 + (screen.y - room.y) / scale;
    attribute(this.#world, "viewBox", `${left} ${top} ${screen.width / scale} ${screen.height / scale}`);
  }

  /** Forgets every node, so that the next scene is drawn afresh. */
  clear() {
    this.things.clear();
    this.#layer.replaceChildren();
    this.effects.replaceChildren();
  }

  /**
   * @param {SceneNode[]} nodes
   * @param {boolean} glide
   */
  show(nodes, glide) {
    const keys = new Set(nodes.map((node) => node.key));
    for (const key of this.things.keys()) if (!keys.has(key)) this.remove(key);
    let next = this.#layer.firstElementChild;
    for (const node of nodes) {
      const { element } = this.put(node, glide ? GLIDE_MS : 0);
      next ??= element;
      if (element === next) next = element.nextElementSibling;
      else this.#layer.insertBefore(element, next);
    }
  }

  /**
   * @param {SceneNode} node
   * @param {number} ms
   */
  put(node, ms) {
    let thing = this.things.get(node.key);
    if (thing) thing.update(node, ms);
    else {
      thing = new Thing(node);
      this.things.set(node.key, thing);
      this.#layer.append(thing.element);
    }
    return thing;
  }

  /** @param {string} key */
  remove(key) {
    this.things.get(key)?.element.remove();
    this.things.delete(key);
  }

  /**
   * @param {Thing} thing
   * @param {string} key
   */
  rename(thing, key) {
    this.things.delete(thing.node.key);
    this.remove(key);
    thing.node = { ...thing.node, key };
    this.things.set(key, thing);
  }

  /** @param {Thing} thing */
  raise(thing) {
    if (thing.element.nextSibling) this.#layer.append(thing.element);
  }

  /** @param {EventTarget | null} target */
  thingAt(target) {
    const key = target instanceof Element && target.closest("[data-key]")?.getAttribute("data-key");
    return key ? this.things.get(key) : undefined;
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  pointOf(event) {
    const toBoard = this.element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return [x, y];
  }
}
