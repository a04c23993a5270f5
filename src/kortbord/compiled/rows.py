"""Filling a row of numbers part by part. Each function gives the place after what it wrote."""

from kortbord.compiled.arrays import Floats, Numbers


def put(row: Floats, at: int, values: tuple[float, ...]) -> int:
    """Write numbers of any types. `compiling` has the compiled form."""
    row[at : at + len(values)] = values
    return at + len(values)


def put_all(row: Floats, at: int, values: Numbers, size: int) -> int:
    """Write the first `size` of the values."""
    # A slice lets the compiler see that no index is negative, and so copy many at a time.
    part = row[at : at + size]
    for place in range(size):
        part[place] = values[place]
    return at + size


def put_flag(row: Floats, at: int, flag: int, size: int) -> int:
    """Set one of `size` zeros to 1, or none if `flag` is negative."""
    if flag >= 0:
        row[at + flag] = 1
    return at + size


def put_bits(row: Numbers, at: int, bits: int, size: int) -> int:
    """Add the lowest `size` bits, one to each place."""
    part = row[at : at + size]
    while bits:
        part[((bits & -bits) - 1).bit_count()] += 1
        bits &= bits - 1
    return at + size


def put_seats(row: Floats, at: int, values: Numbers, seat: int, players: int) -> int:
    """Write a value for each seat, clockwise from `seat`."""
    for other in range(players):
        row[at + counted_from(seat, other, players)] = values[other]
    return at + players


def put_seat(row: Floats, at: int, flagged: int, seat: int, players: int) -> int:
    """Flag one seat, counted clockwise from `seat`, or none if `flagged` is negative."""
    if flagged >= 0:
        row[at + counted_from(seat, flagged, players)] = 1
    return at + players


def counted_from(seat: int, other: int, players: int) -> int:
    """How many places clockwise from `seat` the other sits."""
    return other - seat + players * (other < seat)
