// A frame's lists come as patches, in which `[start, end]` stands for that slice of the old list, and a
// string for the last node that came with this key.

/** @import {Frame, SceneNode} from "../protocol.js" */

/** For one link. */
export class Patches {
  /** @type {Map<string, unknown[]>} The last list of each name that was not empty. */
  #old = new Map();
  /** @type {Map<string, SceneNode>} */
  #known = new Map();

  /** @param {Frame} frame It is made whole where it is. */
  restore(frame) {
    const { scene, prelude } = frame;
    if (prelude) prelude.nodes = this.#whole("nodes", this.#named(prelude.nodes));
    scene.nodes = this.#kept("nodes", this.#named(scene.nodes));
    if (scene.gestures) scene.gestures = this.#kept("gestures", scene.gestures);
    if (scene.halfway) scene.halfway = this.#kept("halfway", scene.halfway);
    if (frame.offers) frame.offers = this.#kept("offers", frame.offers);
  }

  /** @param {(SceneNode | string)[]} patch */
  #named(patch) {
    return patch.map((item) => {
      if (typeof item === "string") return /** @type {SceneNode} */ (this.#known.get(item));
      if (!Array.isArray(item)) this.#known.set(item.key, item);
      return item;
    });
  }

  /**
   * @template T
   * @param {string} name
   * @param {T[]} patch
   */
  #kept(name, patch) {
    const list = this.#whole(name, patch);
    if (list.length) this.#old.set(name, list);
    return list;
  }

  /**
   * @template T
   * @param {string} name
   * @param {T[]} patch
   */
  #whole(name, patch) {
    const old = /** @type {T[]} */ (this.#old.get(name) ?? []);
    return patch.flatMap((item) => (Array.isArray(item) ? old.slice(item[0], item[1]) : [item]));
  }
}
