// The peer of saturation.py: boardgame.io's server with noughts and crosses, and its default store in memory.

const { Server, Origins } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const ROWS = ["012", "345", "678", "036", "147", "258", "048", "246"].map((row) => [...row].map(Number));

const game = {
  name: "three",
  setup: () => ({ cells: Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
    },
  },
  endIf({ G, ctx }) {
    const mover = ctx.currentPlayer;
    if (ROWS.some((row) => row.every((cell) => G.cells[cell] === mover))) return { winner: mover };
    if (!G.cells.includes(null)) return { draw: true };
  },
};

// Koa hands this to `listen`, which keeps the server on loopback.
Server({ games: [game], origins: [Origins.LOCALHOST] }).run({
  port: { port: Number(process.argv[2]), host: "127.0.0.1" },
});
