"""The expert at Bismarck, which samples the hidden hands and plays each sample out.

1. `knowledge` deduces where cards can be, and `inference` reads likelihoods from the auction.
2. `sampling` draws deals that fit both and the cards played, with the sampler in `weighted_deal`.
3. `evaluator` runs the compiled `playouts`, in which every seat follows the fitted `policy`.
4. `card_play` and `bidding` rank the actions by the `payoff` of the results. An `auction_model`
   says who ends as soloist, from the bids that `usual_bids` expects for each `hand_value`.
"""

from kortbord.bots.bismarck.expert.payoff import Weighed
from kortbord.bots.bismarck.expert.player import Expert

__all__ = ["Expert", "Weighed"]
