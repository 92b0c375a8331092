// Which games fit what is asked for on the shelf.

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @typedef {Record<string, string | undefined>} Game Its `names`, `fewest` and `most` players, `age` and
 *   `minutes`. A long one has `paces`: the minutes of its `quick` and `full` game, and the quick one's `fields`.
 * @typedef {Record<string, unknown>} Asked A `name`, `players`, an `age` and `minutes`. A blank asks for nothing.
 */

const USUAL_PLAYERS = 3;

/** @type {(game: Game, asked: Asked, pace: "quick" | "full") => boolean} */
function hasTime(game, { players, minutes }, pace) {
  const takes = game.paces ? JSON.parse(game.paces)[pace][Number(players) || USUAL_PLAYERS] : game.minutes;
  return !Number(minutes) || Number(takes) <= Number(minutes);
}

/**
 * The lobby's fields for the quick game, if there is no time for the full one.
 * @type {(game: Game, asked: Asked) => Record<string, string>}
 */
export function shortening(game, asked) {
  return game.paces && !hasTime(game, asked, "full") ? JSON.parse(game.paces).fields : {};
}

/** @type {(game: Game, asked: Asked) => boolean} */
export function fits(game, asked) {
  const words = plain(String(asked.name ?? "")).split(/\s+/);
  const [players, age] = [Number(asked.players), Number(asked.age)];
  return (
    words.every((word) => plain(game.names ?? "").includes(word)) &&
    (!players || (Number(game.fewest) <= players && players <= Number(game.most))) &&
    (!age || Number(game.age) <= age) &&
    hasTime(game, asked, "quick")
  );
}
