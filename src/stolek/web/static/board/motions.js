// The motions of a beat.

import { animate, draw, svg } from "../dom.js";
import { waypoints } from "./geometry.js";

/** @import {Stage, Thing} from "./stage.js" */
/** @import {AnyMotion, Burst, Emote, Fly, Put, Spot, Take, Tumble, Walk} from "../protocol.js" */

/** How long a motion lasts in a beat that holds nothing up. */
const PASSING_MS = 280;
const SHORTEST_BURST_MS = 550;
const FADE_MS = 180;
/** One bar of each manner of acting. It is repeated for as long as the beat lasts. */
const BAR_MS = 520;
const MANNERS = {
  jump: ["none", "translateY(4px) scale(1.08, 0.92)", "translateY(-26px) scale(0.96, 1.06)", "none"],
  sway: ["none", "rotate(-7deg)", "none", "rotate(7deg)", "none"],
  sink: ["none", ...Array(3).fill("translateY(7px) scale(1.04, 0.9)"), "none"],
};

/**
 * Starts a motion. The stage is at once as the motion leaves it; only the picture lags.
 * @param {Stage} stage
 * @param {AnyMotion} motion
 * @param {number} beatMs
 */
export function perform(stage, motion, beatMs) {
  const ms = beatMs || PASSING_MS;
  if (motion.type === "put") return put(stage, motion, ms);
  if (motion.type === "tumble") return tumble(stage, motion, ms);
  if (motion.type === "burst") return burst(stage, motion, ms);
  if (motion.type === "fly") return fly(stage, motion, ms);
  const thing = stage.things.get(motion.key);
  if (!thing) return;
  if (motion.type === "walk") return walk(stage, thing, motion, ms);
  if (motion.type === "take") return take(stage, thing, motion, ms);
  if (motion.type === "emote") return emote(thing, motion, ms);
  const swings = [0, -9, 9, -7, 7, -3, 0].map((angle) => ({ transform: `rotate(${angle}deg)` }));
  animate(thing.look, swings, Math.min(ms, 600));
}

/**
 * @param {Stage} stage
 * @param {Thing} thing
 * @param {Walk} motion
 * @param {number} ms
 */
function walk(stage, thing, { points, hop = true, becomes, look }, ms) {
  // It may have been carried past some points, or to a place that is none of them.
  const reached = points.findIndex((at, n) => n + 1 >= thing.carried && String(at) === String(thing.at));
  const ahead = points.slice(thing.carried && reached + 1);
  const way = waypoints(thing.at, ahead, hop);
  const frames = way.map(({ at, lifted }) => ({ transform: thing.pose(at, lifted ? 1.18 : 1) }));
  const end = ahead.at(-1) ?? thing.at;
  thing.carried = 0;
  thing.node = { ...thing.node, at: end };
  thing.moveTo(end, 0);
  stage.raise(thing);
  if (becomes) stage.rename(thing, becomes);
  if (look) flicker(thing, [look], ms * 0.95);
  if (ahead.length) animate(thing.element, frames, ms * 0.95, ahead.length > 1 ? { easing: "linear" } : {});
}

/**
 * @param {Stage} stage
 * @param {Put} motion
 * @param {number} ms
 */
function put(stage, { node, effect = "glide", origin }, ms) {
  const old = stage.things.get(node.key);
  const oldLook = old?.node.look ?? "";
  if (origin && !old) stage.put({ ...node, at: origin }, 0);
  const length = Math.min(ms, 480);
  const thing = stage.put(node, length);
  if (effect === "pop") {
    const sizes = [0.2, 1.15, 1].map((size) => ({ transform: `scale(${size})` }));
    animate(thing.look, sizes, length);
  } else if (effect === "flip") {
    const widths = [1, 0, 1].map((width) => ({ transform: `scaleX(${width})` }));
    animate(thing.look, widths, length);
    flicker(thing, [oldLook], length / 2);
  }
}

/**
 * @param {Stage} stage
 * @param {Tumble} motion
 * @param {number} ms
 */
function tumble(stage, { node, reel }, ms) {
  const thing = stage.put(node, ms / 2);
  const spin = Math.random() < 0.5 ? -1 : 1;
  const bounces = [
    [0, 0, 1],
    [-60, 200, 1.25],
    [0, 300, 0.96],
    [-16, 345, 1.06],
    [0, 360, 1],
  ].map(([y = 0, angle = 0, size]) => ({
    transform: `translateY(${y}px) rotate(${spin * angle}deg) scale(${size})`,
  }));
  animate(thing.look, bounces, ms * 0.8, { easing: "ease-out" });
  flicker(thing, reel, ms * 0.55);
}

/**
 * Shows other looks for a while, and then the thing's own.
 * @param {Thing} thing
 * @param {string[]} looks
 * @param {number} ms
 */
function flicker(thing, [look, ...rest], ms) {
  thing.wear(look ?? thing.node.look ?? "");
  const share = ms / (rest.length + 1);
  clearTimeout(thing.flickering);
  if (look !== undefined) thing.flickering = setTimeout(() => flicker(thing, rest, ms - share), share);
}

/**
 * @param {Thing} thing
 * @param {Emote} motion
 * @param {number} ms
 */
function emote(thing, { look, manner = "jump" }, ms) {
  const iterations = manner === "sink" ? 1 : Math.max(1, Math.round(ms / BAR_MS));
  const frames = MANNERS[manner].map((transform) => ({ transform }));
  animate(thing.look, frames, ms / iterations, { iterations });
  if (look) flicker(thing, [look], ms);
}

/**
 * @param {Stage} stage
 * @param {Fly} motion
 * @param {number} beatMs
 */
function fly(stage, { look, spots, during: [from, until] = [0, 1] }, beatMs) {
  const [element, ms] = [svg("g"), (until - from) * beatMs];
  /** @param {Spot} spot */
  const pose = ({ at: [x, y], turn = 0, scale = 1 }) =>
    `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale})`;
  const frames = spots.map((spot) => ({ transform: pose(spot) }));
  const fade = Math.min(FADE_MS / ms, 0.3);
  const fading = [
    { opacity: 0 },
    { opacity: 1, offset: fade },
    { opacity: 1, offset: 1 - fade },
    { opacity: 0 },
  ];
  const start = () => {
    draw(element, look);
    if (frames.length > 1) animate(element, frames, ms, { easing: "linear" });
    animate(element, fading, ms, { easing: "linear", fill: "forwards" });
  };
  element.style.transform = frames.at(-1)?.transform ?? "";
  stage.effects.append(element);
  setTimeout(start, from * beatMs);
  setTimeout(() => element.remove(), until * beatMs);
}

/**
 * @param {Stage} stage
 * @param {Thing} thing
 * @param {Take} motion
 * @param {number} ms
 */
function take(stage, thing, { key, to }, ms) {
  const { element } = thing;
  const leaving = [
    { transform: thing.pose(thing.at), opacity: 1 },
    { opacity: 1, offset: to ? 0.85 : 0.1 },
    { transform: thing.pose(to ?? thing.at, 0.55), opacity: 0 },
  ];
  stage.remove(key);
  if (element.classList.contains("hidden")) return;
  element.removeAttribute("data-key");
  element.removeAttribute("tabindex");
  element.removeAttribute("class");
  element.style.opacity = "0";
  stage.effects.append(element);
  animate(element, leaving, ms);
  setTimeout(() => element.remove(), ms);
}

/**
 * @param {Stage} stage
 * @param {Burst} motion
 * @param {number} ms
 */
function burst(stage, { at: [x, y], look, ms: least = SHORTEST_BURST_MS, rises = true }, ms) {
  const element = svg("g");
  /** @type {(rise: number, size: number) => string} */
  const pose = (rise, size) => `translate(${x}px, ${y - rise}px) scale(${size})`;
  draw(element, look);
  element.style.transform = pose(0, 1);
  stage.effects.append(element);
  const frames = [
    { transform: pose(0, 0.4), opacity: 0 },
    { transform: pose(14, 1), opacity: 1, offset: 0.2 },
    { transform: pose(30, 1), opacity: 1, offset: 0.8 },
    { transform: pose(46, 1), opacity: 0 },
  ];
  const length = Math.max(ms, least);
  const fading = frames.map(({ opacity, offset }) => ({ opacity, offset }));
  animate(element, rises ? frames : fading, length, { easing: "linear", fill: "forwards" });
  setTimeout(() => element.remove(), length);
}
