// A seat whose move is on the way is offered no other.

/** @import {Frame} from "../protocol.js" */

/**
 * @param {Pick<Frame, "scene" | "phase" | "keypad">} frame
 * @param {{phase?: string, seat?: number | null}[]} unanswered The requests that are on the way.
 */
export function stillOffered({ scene, phase, keypad }, unanswered) {
  const awaited = unanswered.filter((request) => request.phase === phase);
  const isFree = (/** @type {{seat: number}} */ { seat }) =>
    !awaited.some((request) => request.seat === seat);
  const awaiting = awaited.length > 0;
  return {
    gestures: (scene.gestures ?? []).filter(isFree),
    ask: scene.ask && isFree(scene.ask) ? scene.ask : undefined,
    keypad: awaiting ? undefined : keypad,
    awaiting,
  };
}
