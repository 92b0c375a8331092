// A node that has not changed since the last frame comes as its key alone.

/** @import {SceneNode} from "../protocol.js" */

/**
 * @param {(SceneNode | string)[]} sent
 * @param {SceneNode[]} last The nodes of the frame before.
 * @returns {SceneNode[]}
 */
export function restoreNodes(sent, last) {
  const known = new Map(last.map((node) => [node.key, node]));
  return sent.flatMap((node) => (typeof node === "string" ? (known.get(node) ?? []) : node));
}
