"""What final scores mean to one seat. The last axis of `scores` is the seats."""

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.int16]
Numbers = NDArray[np.float64]


def win_share(scores: Scores, seat: int) -> Numbers:
    """1 for a win, 0 for a loss, and an equal part of a tie."""
    winners = scores == scores.max(-1, keepdims=True)
    share: Numbers = winners[..., seat] / winners.sum(-1)
    return share


def margin(scores: Scores, seat: int) -> Numbers:
    """The lead over the best rival."""
    lead: Numbers = scores[..., seat] - np.delete(scores, seat, -1).max(-1).astype(float)
    return lead


def mean_lead(scores: Scores, seat: int) -> Numbers:
    """The lead over the rivals' mean."""
    lead: Numbers = scores[..., seat] - np.delete(scores, seat, -1).mean(-1)
    return lead
