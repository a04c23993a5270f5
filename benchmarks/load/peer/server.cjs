// boardgame.io in memory, with about the least that a four-seat card game can be.
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE, PlayerView, TurnOrder } = require("boardgame.io/core");

const PACK = [..."SHDC"].flatMap((suit) => [..."789TJQKA"].map((rank) => rank + suit));

function deal(random) {
  const deck = random.Shuffle(PACK);
  return Object.fromEntries([0, 1, 2, 3].map((seat) => [seat, deck.slice(8 * seat, 8 * seat + 8)]));
}

const cards = {
  name: "cards",
  disableUndo: true,
  setup: ({ random }) => ({ players: deal(random), trick: [] }),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { minMoves: 1, maxMoves: 1, order: TurnOrder.RESET },
  moves: {
    play: {
      client: false,
      move({ G, playerID, random }, card) {
        const hand = G.players[playerID];
        if (!hand.includes(card)) return INVALID_MOVE;
        hand.splice(hand.indexOf(card), 1);
        G.trick = [...(G.trick.length === 4 ? [] : G.trick), card];
        if (playerID === "3" && !hand.length) G.players = deal(random);
      },
    },
  },
};

const { app } = Server({ games: [cards], origins: false });
const listener = app.listen(0, "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${listener.address().port}/`);
});
