// Which games fit what is asked for on the shelf.

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * @param {Record<string, string | undefined>} game Its `names`, `fewest` and `most` players, `age` and `minutes`.
 * @param {Record<string, unknown>} asked A `name`, `players`, an `age` and `minutes`. A blank asks for nothing.
 */
export function fits(game, asked) {
  const words = plain(String(asked.name ?? "")).split(/\s+/);
  const [players, age, minutes] = [Number(asked.players), Number(asked.age), Number(asked.minutes)];
  return (
    words.every((word) => plain(game.names ?? "").includes(word)) &&
    (!players || (Number(game.fewest) <= players && players <= Number(game.most))) &&
    (!age || Number(game.age) <= age) &&
    (!minutes || Number(game.minutes) <= minutes)
  );
}
