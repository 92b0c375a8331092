// What the dock shows when several things want to be in it.

/** What can be answered, the most urgent first. One is shown at a time, and the others wait. */
const PANELS = /** @type {const} */ ([
  "broken",
  "answers",
  "waiting",
  "paused",
  "curtain",
  "ending",
  "keypad",
  "ask",
  "card",
]);
/** What is only read, the most urgent first. One is shown, above the panel. */
const NOTES = /** @type {const} */ (["offline", "outage", "refusal", "advice", "lesson", "report"]);

/** @typedef {typeof PANELS[number]} Panel */
/** @typedef {typeof NOTES[number]} Note */

export const PARTS = [...PANELS, ...NOTES];

/** @param {Panel | undefined} panel Whether the game goes on while the dock shows this. */
export function isPlay(panel) {
  return !panel || panel === "keypad" || panel === "ask" || panel === "card";
}

/** @param {ReadonlySet<Panel | Note>} wanted */
export function foremost(wanted) {
  const panel = PANELS.find((each) => wanted.has(each));
  const isHelp = (/** @type {Note} */ each) => each === "advice" || each === "lesson";
  const fits = (/** @type {Note} */ each) =>
    each === "report"
      ? isPlay(panel) || panel === "curtain" || panel === "ending"
      : isPlay(panel) || !isHelp(each);
  return { panel, note: NOTES.find((each) => wanted.has(each) && fits(each)) };
}
