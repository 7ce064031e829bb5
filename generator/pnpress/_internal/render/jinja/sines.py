"""Sines for designs, correct to the last digit, and so the same on every system.

`math.sin` may be off by one in that digit. A design that rounds half of 214.7 would show it.
"""

import math
from functools import lru_cache

_BITS = 128  # after the binary point
_TURN = 0x6_487ED511_0B4611A6_2633145C_06E0E689  # in radians


def sine(degrees: float) -> float:
    return _series(math.radians(degrees), first_power=1)


def cosine(degrees: float) -> float:
    return _series(math.radians(degrees), first_power=0)


@lru_cache(4096)
def _series(radians: float, first_power: int) -> float:
    """Taylor's, in whole numbers."""
    angle = int(math.ldexp(radians, _BITS)) % _TURN
    square = angle * angle >> _BITS
    term = angle if first_power else 1 << _BITS
    total, power, sign = 0, first_power, 1
    while term:
        total += sign * term
        power, sign = power + 2, -sign
        term = (term * square >> _BITS) // (power * (power - 1))
    return total / (1 << _BITS)
