"""Who sits where."""

import random
from collections.abc import Sequence


def seat_entrants(wishes: Sequence[str], roles: Sequence[str], rng: random.Random) -> list[int]:
    """Those who asked for a role get it while it lasts, in an order drawn by lot."""
    free = rng.sample(range(1, len(roles) + 1), len(roles))
    seating = [0] * len(wishes)
    for entrant in rng.sample(range(len(wishes)), len(wishes)):
        if seat := next((seat for seat in free if roles[seat - 1] == wishes[entrant]), None):
            free.remove(seat)
            seating[entrant] = seat
    rng.shuffle(free)
    return [seat or free.pop() for seat in seating]
