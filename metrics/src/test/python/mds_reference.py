"""Prints the reference values of MdsTest: scikit-learn's SMACOF from the classical start, and SciPy for missing pairs."""

import numpy as np
from scipy.optimize import least_squares
from scipy.spatial.distance import pdist, squareform
from sklearn.manifold import ClassicalMDS, smacof

COUNT = 30
patterns = np.sin(np.outer(np.arange(1, COUNT + 1) ** 2, np.arange(1, 6))) / np.arange(1, 6)
target = pdist(patterns)


def show(points, known):
    distances = pdist(points)
    print(np.sqrt(np.sum((distances - target)[known] ** 2) / np.sum(target[known] ** 2)), distances[:3].tolist())


start = ClassicalMDS(metric="precomputed").fit_transform(squareform(target))
points, _ = smacof(squareform(target), init=start, n_init=1, max_iter=10000, eps=1e-14)
show(points, np.full(len(target), True))

i, j = np.triu_indices(COUNT, 1)
known = (i + j) % 7 != 0
fit = least_squares(lambda flat: (pdist(flat.reshape(-1, 2)) - target)[known], points.ravel(), ftol=1e-14)
show(fit.x.reshape(-1, 2), known)
