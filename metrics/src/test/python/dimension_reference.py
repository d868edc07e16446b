"""Prints the reference values of DimensionsTest, from the formulas in NumPy."""

import numpy as np
from scipy.special import softmax
from scipy.stats import rankdata

COUNT = 24


def embedding(dimensions, phase):
    i, d = np.arange(1, COUNT + 1)[:, None], np.arange(1, dimensions + 1)
    return np.maximum(0, np.sin(i * i * d + phase * np.cos(i + d))) * (1 + d * 3 % 5) / 2


def similarities(x):
    e = np.exp(x @ x.T)
    return np.array([
        np.mean([e[i, j] / (e[i, j] + e[i, k] + e[j, k]) for k in range(COUNT) if k not in (i, j)])
        for i, j in zip(*np.triu_indices(COUNT, 1))
    ])


def probabilities(x):
    a, b, c = (x[trials[:, k]] for k in range(3))
    return softmax(np.stack([(a * b).sum(1), (a * c).sum(1), (b * c).sum(1)]), axis=0)[0]


reference, candidate = embedding(7, 0), embedding(5, 2)
r = np.corrcoef(reference.T, candidate.T)[:7, 7:]
print("with reuse", r.argmax(1), r.max(1).round(10).tolist(), np.median(r.max(1)))
free, unique = list(range(5)), {}
for d in np.argsort(-reference.sum(0))[:5]:
    unique[int(d)] = max(free, key=lambda other: r[d, other])
    free.remove(unique[d])
print("without", sorted(unique.items()))

order = np.argsort(-candidate.sum(0))
whole = similarities(reference)
parts = [similarities(candidate[:, order[:d]]) for d in range(1, 6)]
curve = np.array([np.corrcoef(whole, part)[0, 1] for part in parts])
print("cumulative", order, curve.round(8).tolist(), 1 + np.argmax(curve**2 > 0.95 * curve[-1] ** 2))
draws = np.random.default_rng(0).integers(len(whole), size=(20000, len(whole)))
print("bootstrap", np.std([np.corrcoef(whole[draw], parts[-1][draw])[0, 1] for draw in draws]))

trials = np.array([[t, (t + 1) % COUNT, (t + 5) % COUNT] for t in range(COUNT)])
relevance = np.abs([probabilities(reference) - probabilities(np.delete(reference, d, 1)) for d in range(7)]).T
print("jackknife", probabilities(reference)[0], relevance[0].round(10).tolist(), np.bincount(relevance.argmax(1)))
ours, theirs = rankdata(probabilities(reference)), rankdata(probabilities(candidate))
print("contrast", np.argsort(-ours - theirs, kind="stable")[:3], np.argsort(theirs - ours, kind="stable")[:3])
