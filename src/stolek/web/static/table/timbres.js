// What wood, felt, card and ice sound like, and our few tunes.

/** @import {Cry, Material, Sound} from "./foley.js" */
/** @import {Part} from "./synthesis.js" */

/** @type {(pitch: number, length: number, gain: number, more?: Partial<Part>) => Part} */
const part = (pitch, length, gain, more) => ({ pitch, length, gain, ...more });

/** @type {Record<Material, Part[]>} */
const HITS = {
  // A block rings for a moment, in overtones that are no chord.
  wood: [
    part(430, 0.14, 0.3),
    part(1010, 0.08, 0.16),
    part(1790, 0.04, 0.08),
    part(2200, 0.02, 0.2, { hiss: 1 }),
  ],
  // High enough for a phone's speaker.
  felt: [part(230, 0.085, 0.4, { bend: 0.6 }), part(380, 0.05, 0.5, { hiss: 1.5 })],
  card: [part(3200, 0.035, 0.55, { hiss: 0.8 }), part(1100, 0.05, 0.35, { hiss: 1.2 })],
  ice: [
    part(2090, 0.42, 0.11),
    part(4810, 0.24, 0.05),
    part(7350, 0.12, 0.03),
    part(6000, 0.015, 0.1, { hiss: 2 }),
  ],
};

/** Each lasts as long as the rub. @type {Record<Material, Part[]>} */
const RUBS = {
  wood: [part(700, 1, 0.2, { hiss: 3, bend: 1.3 })],
  felt: [part(320, 1, 0.22, { hiss: 1.5 })],
  card: [part(1700, 1, 0.16, { hiss: 0.9, bend: 2.4 })],
  ice: [part(6500, 1, 0.12, { hiss: 5, bend: 0.6 }), part(2600, 1, 0.015, { bend: 0.75 })],
};

/** @type {(pitches: number[], apart: number, length: number, gain: number) => Part[]} On a xylophone. */
const notes = (pitches, apart, length, gain) =>
  pitches.flatMap((pitch, place) => [
    part(pitch, length, gain, { at: place * apart }),
    part(3 * pitch, length / 3, gain / 5, { at: place * apart }),
  ]);

/** @type {Record<Cry, Part[]>} */
const CRIES = {
  glad: [0, 1].map((n) => part(700 + 230 * n, 0.13, 0.11, { at: 0.12 * n, bend: 1.5, swell: 0.3 })),
  sorry: [part(560, 0.4, 0.11, { bend: 0.62, swell: 0.2 })],
  sparkle: notes([1568, 2093, 2637], 0.07, 0.3, 0.04),
  pop: [part(780, 0.18, 0.12, { bend: 1.3 })],
  wobble: [0, 1, 2].map((n) => part(300 - 30 * n, 0.11, 0.18, { at: 0.09 * n, bend: 0.85 })),
};

export const TUNES = {
  turn: notes([660, 880], 0.13, 0.35, 0.15),
  win: notes([523, 659, 784, 1047, 784, 1047], 0.13, 0.45, 0.15),
  refusal: notes([294, 247], 0.13, 0.3, 0.16),
  reaction: notes([988], 0, 0.35, 0.15),
};

/**
 * @param {Sound} sound
 * @returns {Part[]}
 */
export function partsOf(sound) {
  if (!("material" in sound))
    return CRIES[sound.how].map((each) => ({ ...each, at: sound.at + (each.at ?? 0) }));
  const { how, material, at, force = 1, pitch = 1, length = 1 } = sound;
  if (how === "rub") return RUBS[material].map((each) => ({ ...each, at, length, swell: 0.45 }));
  return HITS[material].map((each) => ({ ...each, at, pitch: each.pitch * pitch, gain: each.gain * force }));
}
