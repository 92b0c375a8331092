// Who sits where in the lobby, as plain values. Each function gives new rows.

/**
 * @typedef {object} Row
 * @property {string} sitter Where they play, a bot's level, or "nobody".
 * @property {string} face
 * @property {string} name
 * @property {boolean} child
 * @property {string} person The id of the family's person who was put here.
 * @property {boolean} renamed A different name is that person's new one.
 * @property {boolean} [starts] They have been tapped as the one who starts.
 *
 * @typedef {{id: string, name: string, face: string, child: boolean, sitter: string, opponent?: string}} Person
 */

const BOT = "medium";
const NOBODY = "nobody";
const BLANK = { name: "", child: false, person: "", renamed: false };

/** @type {(row: Row) => boolean} */
export const isHuman = (row) => row.sitter === "here" || row.sitter === "phone";

/** @type {(name: string) => string} */
const plain = (name) => name.normalize().trim().replace(/\s+/g, " ").toLowerCase();

/**
 * The person whom a row means, as the server will read it.
 * @param {Row} row
 * @param {Person[]} people
 */
export function personOf(row, people) {
  if (!isHuman(row)) return undefined;
  const put = people.find((person) => person.id === row.person);
  const named = [put, ...people].find((person) => person && plain(person.name) === plain(row.name));
  if (named && (named === put || named.name)) return named;
  return row.renamed ? put : undefined;
}

/**
 * The person who may be getting a new name in a row. Only whoever is typing knows.
 * @param {Row} row
 * @param {Person[]} people
 */
export function perhapsRenamed(row, people) {
  const put = isHuman(row) ? people.find((person) => person.id === row.person) : undefined;
  return personOf({ ...row, renamed: false }, people) ? undefined : put;
}

/**
 * What to propose: it is still the same person while their face and place are, if they had no name, or if
 * their own device is waiting for the evening's next game.
 * @param {Row} row
 * @param {Person[]} people
 * @param {boolean} goesOn
 */
export function isLikelyRenamed(row, people, goesOn) {
  const put = people.find((person) => person.id === row.person);
  const looksAlike = put?.face === row.face && put.sitter === row.sitter;
  return looksAlike && (!put.name || (goesOn && row.sitter === "phone"));
}

/**
 * Whoever wore that face gets this row's.
 * @param {Row[]} rows
 * @param {number} place
 * @param {string} face
 */
export function withFace(rows, place, face) {
  const before = rows[place]?.face ?? face;
  return rows.map((row, each) => ({
    ...row,
    face: each === place ? face : row.face === face ? before : row.face,
  }));
}

/**
 * @param {Row[]} rows
 * @param {number} place
 * @param {Person} person
 * @returns {Row[]}
 */
export function withPerson(rows, place, { id, name, face, child }) {
  const isWorn = rows.some((row, each) => each !== place && row.face === face && row.person && isHuman(row));
  const put = { person: id, name, child, renamed: !name };
  return (isWorn ? rows : withFace(rows, place, face)).map((row, each) =>
    each === place ? { ...row, ...put } : row,
  );
}

/**
 * Into a row that names nobody, an empty one, a bot's, or else the last.
 * @param {Row[]} rows
 * @param {Person} person
 */
export function seated(rows, person) {
  const places = [
    rows.findIndex((row) => isHuman(row) && !row.person && !row.name),
    rows.findIndex((row) => row.sitter === NOBODY),
    rows.map(isHuman).lastIndexOf(false),
  ];
  const place = places.find((each) => each >= 0) ?? rows.length - 1;
  const sitter = place === places[0] ? rows[place]?.sitter : undefined;
  const ready = rows.map((row, each) => (each === place ? { ...row, sitter: sitter ?? person.sitter } : row));
  return withPerson(ready, place, person);
}

/**
 * The others move up, and the computer fills in where the game needs more.
 * @param {Row[]} rows
 * @param {number} place
 * @param {number} fewest
 */
export function unseated(rows, place, fewest) {
  const [left] = rows.slice(place);
  const others = rows.filter((_row, each) => each !== place);
  const playing = others.filter((row) => row.sitter !== NOBODY);
  const emptied = left
    ? [{ ...left, ...BLANK, starts: false, sitter: playing.length < fewest ? BOT : NOBODY }]
    : [];
  return [...playing, ...emptied, ...others.filter((row) => row.sitter === NOBODY)];
}

/**
 * A bot does not keep the name of the person whose row it takes.
 * @param {Row} row
 * @param {string} sitter
 * @returns {Row}
 */
export function withSitter(row, sitter) {
  const changed = { ...row, sitter };
  return row.person && !isHuman(changed) ? { ...changed, ...BLANK } : changed;
}

/** @type {(rows: Row[]) => number} The last that the computer plays, or -1. */
export const botPlace = (rows) => rows.map((row) => !isHuman(row) && row.sitter !== NOBODY).lastIndexOf(true);

/** @type {(rows: Row[], level: string) => Row[]} */
export const withOpponent = (rows, level) =>
  rows.map((row, each) => (each === botPlace(rows) ? { ...row, sitter: level } : row));

/**
 * The level that the person met last, or else the first if they are a small child.
 * @param {Row[]} rows
 * @param {Person[]} people
 * @param {string} first
 */
export function opponentFor(rows, people, first) {
  const row = rows.find(isHuman);
  return row && (personOf(row, people)?.opponent || (row.child ? first : undefined));
}

/** @type {(rows: Row[]) => boolean} Whether one small child plays, and may be given odds. */
export const hasOneChild = (rows) => rows.filter((row) => row.child && isHuman(row)).length === 1;

/**
 * @param {Row[]} rows
 * @param {number} place
 */
export function movedUp(rows, place) {
  return rows.map(
    (row, each) => (each === place ? rows[place - 1] : each === place - 1 ? rows[place] : row) ?? row,
  );
}

/**
 * Each row's team. An empty row has none, and takes no seat.
 * @param {Row[]} rows
 * @param {number[]} teams By seat.
 */
export function teamsOf(rows, teams) {
  const playing = rows.filter((row) => row.sitter !== NOBODY);
  return rows.map((row) => teams[playing.indexOf(row)]);
}

/**
 * The place of whoever starts: the one who was tapped, or else a small child, or else the first.
 * @param {Row[]} rows
 */
export function starter(rows) {
  const places = [
    rows.findIndex((row) => row.starts && row.sitter !== NOBODY),
    rows.findIndex((row) => row.child && isHuman(row)),
    rows.findIndex((row) => row.sitter !== NOBODY),
  ];
  return places.find((each) => each >= 0) ?? 0;
}

/**
 * Those who play, by seat, if the round begins at that place.
 * @param {Row[]} rows
 * @param {number} first
 */
export function round(rows, first) {
  return [...rows.slice(first), ...rows.slice(0, first)].filter((row) => row.sitter !== NOBODY);
}
