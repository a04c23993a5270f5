"""The rules in compiled form, for the batched environments, training and the bots' playouts.

Each game has one such copy of its rules, in a folder of its name. A test holds it to `games`.
"""
