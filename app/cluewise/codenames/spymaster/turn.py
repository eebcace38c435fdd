"""What a listener does with a clue: a race between its targets and the wrong cards.

Picking cards one by one in proportion to their weights is the same as giving each an exponential
clock at that rate. The first wrong card is then one clock, and the targets are independent.
A lucky hit on another of our cards is left out: a clue should not count on luck.
"""

import numpy as np

from cluewise.vectors.arrays import Floats

# Times at which the first wrong clock may ring, in units of its mean, and the chance of each.
# Even steps in log time integrate this to within half a percent.
_TIMES = np.exp(np.linspace(-6.5, 2.0, 10)).astype(np.float32)
_CHANCES = _TIMES * np.exp(-_TIMES) / (_TIMES * np.exp(-_TIMES)).sum()


def run_chances(targets: Floats, wrong: Floats) -> Floats:
    """Indexed [n - 1, k, clue]: the chance that k or more of the first n targets precede a miss.

    `targets` (cards × clues, in order) and `wrong` (clues: all wrong cards together) are weights.
    """
    rates = np.minimum(targets / np.maximum(wrong, 1e-30), 1e6).astype(np.float32)
    rung = -np.expm1(-rates[:, None, :] * _TIMES[:, None])
    at_least = np.zeros((len(targets) + 1, len(_TIMES), len(wrong)), dtype=np.float32)
    at_least[0] = 1
    runs = np.zeros((len(targets), len(targets) + 1, len(wrong)), dtype=np.float32)
    for number, target in enumerate(rung, start=1):
        at_least[1 : number + 1] += target * (at_least[:number] - at_least[1 : number + 1])
        runs[number - 1, : number + 1] = _CHANCES @ at_least[: number + 1]
    return np.minimum(runs, 1)


def clean_chances(runs: Floats) -> Floats:
    """Indexed [n - 1, clue]: the chance that all n targets are found."""
    numbers = np.arange(len(runs))
    return runs[numbers, numbers + 1]
