// Makes sounds out of tones and filtered noise.

/**
 * Times are in seconds.
 * @typedef {object} Part
 * @property {number} pitch In hertz.
 * @property {number} length
 * @property {number} gain
 * @property {number} [at]
 * @property {number} [bend] What the pitch is multiplied by, by the end.
 * @property {number} [hiss] Makes it noise around the pitch: the higher, the narrower.
 * @property {number} [swell] The share of its length for which it grows. Otherwise it is struck.
 */

const STRIKE = 0.002;
const SILENCE = 0.001;

export class Synthesiser {
  /** @param {BaseAudioContext} audio */
  constructor(audio) {
    this.audio = audio;
    this.noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    this.noise.copyToChannel(
      Float32Array.from({ length: audio.sampleRate }, () => 2 * Math.random() - 1),
      0,
    );
    // However many sounds meet, their sum is rounded off short of clipping.
    const curve = Float32Array.from({ length: 257 }, (_, n) => Math.tanh(n / 128 - 1));
    this.out = new WaveShaperNode(audio, { curve });
    this.out.connect(audio.destination);
  }

  /** @param {Part[]} parts */
  play(parts) {
    const { audio } = this;
    for (const { pitch, length, gain, at = 0, bend = 1, hiss, swell } of parts) {
      const start = audio.currentTime + at;
      const end = start + length;
      const loudness = new GainNode(audio, { gain: 0 });
      loudness.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(gain, start + (swell ? swell * length : STRIKE))
        .exponentialRampToValueAtTime(SILENCE, end);
      const tuned = hiss
        ? new BiquadFilterNode(audio, { type: "bandpass", Q: hiss })
        : new OscillatorNode(audio);
      tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(pitch * bend, end);
      tuned.connect(loudness).connect(this.out);
      const source =
        tuned instanceof OscillatorNode
          ? tuned
          : new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true });
      if (source !== tuned) source.connect(tuned);
      source.start(start);
      source.stop(end);
    }
  }
}
