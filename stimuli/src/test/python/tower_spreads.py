"""Prints the root mean square offset between neighbouring blocks in balanced sets of 2 to 6 blocks."""
import numpy as np
from scipy.stats import truncnorm

SIDE = 0.4
random = np.random.default_rng(0)
for size, sd, limit in zip(range(2, 7), [0.35, 0.35, 0.28, 0.165, 0.13], [0.9, 0.75, 0.65, 0.65, 0.65]):
    bound = limit * SIDE / sd
    offsets = truncnorm.rvs(-bound, bound, scale=sd, size=(600_000, size - 1), random_state=random)
    x = np.hstack([np.zeros((len(offsets), 1)), offsets.cumsum(1)])
    falls = np.any([abs(x[:, i + 1 :].mean(1) - x[:, i]) > SIDE / 2 for i in range(size - 1)], axis=0)
    print(round(np.sqrt(np.mean([np.mean(offsets[kind][:200_000] ** 2) for kind in (falls, ~falls)])), 4))
