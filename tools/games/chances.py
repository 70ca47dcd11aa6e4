"""Lichess's curve of winning chances."""

import math

DECISIVE_CENTIPAWNS = 1000


def winning_chances(centipawns: float) -> float:
    clamped = max(-DECISIVE_CENTIPAWNS, min(DECISIVE_CENTIPAWNS, centipawns))
    return 100 / (1 + math.exp(-0.00368208 * clamped))
