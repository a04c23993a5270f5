"""What the experts of Bløff and Bluffstopp share. Each chooses its moves with a trained network.

1. `mind` follows the events. It keeps what is certain, `beliefs` about the rest, and `habits`.
2. A game's `moves` lists the candidates, and its `position` describes what they have in common,
   both with the help of `features`.
3. `player` has the network judge each candidate, and draws one.

Training compiles all but `player` with Numba, so those modules keep to numbers, lists and loops.
After any change to them, train again.
"""
