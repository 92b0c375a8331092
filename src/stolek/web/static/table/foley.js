// Which sounds the motions of a beat make, and when. It knows nothing of the page.

/** @import {AnyMotion, Board, SceneNode} from "../protocol.js" */

/** @typedef {NonNullable<Board["material"]>} Material */
/** @typedef {"glad" | "sorry" | "sparkle" | "pop" | "wobble"} Cry */
/**
 * Times are in seconds.
 * @typedef {object} Touch
 * @property {"hit" | "rub"} how
 * @property {Material} material
 * @property {number} at
 * @property {number} [force] Up to 1.
 * @property {number} [pitch] What the material's own is multiplied by.
 * @property {number} [length] Of a rub.
 */
/** @typedef {Touch | {how: Cry, at: number}} Sound */

/** As `board/motions.js` times them: a motion in a beat that holds nothing up, and the longest put. */
const PASSING = 0.28;
const LONGEST_PUT = 0.48;
const LONGEST_RUB = 0.9;
/** When a die touches the table, as shares of the beat. */
const BOUNCES = [0.26, 0.34, 0.46, 0.55, 0.62, 0.67];
/** The steps of a walk rise, so that they can be counted by ear, but only so far. */
const RISE = { step: 0.03, most: 1.4 };

/**
 * Motions that are alike sound as one, so five dice are no louder than a single die.
 * @param {readonly AnyMotion[]} motions
 * @param {number} ms
 * @param {Material} ground The board's.
 * @param {(key: string) => SceneNode | undefined} nodeOf As it is before the beat.
 * @returns {Sound[]}
 */
export function soundsOf(motions, ms, ground, nodeOf) {
  /** @type {Map<string, Sound[]>} */
  const kinds = new Map();
  for (const motion of motions) {
    const node = "node" in motion ? motion.node : "key" in motion ? nodeOf(motion.key) : undefined;
    const sounds = soundsOfOne(motion, ms / 1000 || PASSING, node?.material ?? ground);
    const kind = String([motion.type, ...new Set(sounds.map(({ how }) => how)), node?.material ?? ground]);
    const name = motion.type === "emote" ? "emote" : kind;
    // Where one cheers and another droops, the cheer is heard.
    if (!kinds.has(name) || sounds[0]?.how === "glad") kinds.set(name, sounds);
  }
  return [...kinds.values()].flat();
}

/**
 * @param {AnyMotion} motion
 * @param {number} seconds
 * @param {Material} material
 * @returns {Sound[]}
 */
function soundsOfOne(motion, seconds, material) {
  /** @type {(at: number, force?: number, pitch?: number) => Touch} */
  const hit = (at, force = 1, pitch = 1) => ({ how: "hit", material, at, force, pitch });
  /** @type {(length: number) => Touch} */
  const rub = (length) => ({ how: "rub", material, at: 0, length: Math.min(length, LONGEST_RUB) });
  switch (motion.type) {
    case "walk": {
      const [end, steps] = [0.93 * seconds, motion.points.length];
      if (motion.hop === false) return [rub(end), hit(end, 0.6)];
      return motion.points.map((_, step) =>
        hit(
          (end * (step + 1)) / steps,
          step + 1 < steps ? 0.7 : 1,
          Math.min(1 + RISE.step * step, RISE.most),
        ),
      );
    }
    case "put": {
      const length = Math.min(seconds, LONGEST_PUT);
      if (motion.effect === "flip") return [rub(length / 2), hit(0.75 * length, 0.9, 1.2)];
      return motion.effect === "pop" ? [hit(length / 3)] : [hit(0.85 * length)];
    }
    case "tumble":
      return BOUNCES.map((share, n) => hit(share * seconds, 1 - 0.12 * n, 1.35 + 0.17 * ((2 * n) % 3)));
    case "take":
      return [hit(0, 0.6, 1.25), rub(Math.min(seconds, PASSING))];
    case "emote":
      return [{ how: motion.manner === "sink" ? "sorry" : "glad", at: 0 }];
    case "fly":
      return [{ how: "sparkle", at: (motion.during?.[0] ?? 0) * seconds }];
    default:
      return [{ how: motion.type === "shake" ? "wobble" : "pop", at: 0 }];
  }
}
