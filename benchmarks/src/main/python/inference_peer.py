"""The peers' side of InferenceJobs.java: `inference_peer.py PEER RACE FOLDER JOB...` prints a line of milliseconds."""

import sys
import time
import warnings
from pathlib import Path

import numpy as np
from peers import median
from scipy import stats
from scipy.spatial.distance import squareform
from sklearn.linear_model import RidgeCV

warnings.simplefilter("ignore")
random = np.random.default_rng(1)


def cosines(a, b):
    return a @ b.T / np.sqrt(np.outer(np.einsum("ij,ij->i", a, a), np.einsum("ij,ij->i", b, b)))


def centre(rdms):
    return rdms - rdms.mean(axis=1, keepdims=True)


def ranks(rdms):
    return centre(stats.rankdata(rdms, axis=1))


def moment(rdm):
    square = squareform(rdm, checks=False)
    means = square.mean(axis=0)
    square -= means
    square -= means[:, None] - means.mean()
    return square


def moments(rdms):
    return np.array([moment(rdm).ravel() for rdm in rdms])


def bures(model, data):
    a = -moment(model)
    values, vectors = np.linalg.eigh(a)
    root = vectors * np.sqrt(values.clip(0))
    return [
        np.sqrt(np.linalg.eigvalsh(root.T @ b @ root).clip(0)).sum() / np.sqrt(np.trace(a) * np.trace(b))
        for b in (-moment(rdm) for rdm in data)
    ]


def kendall(models, data):
    """SciPy has no tau-a, which would take as long as its tau-b."""
    return np.array([[stats.kendalltau(model, rdm).statistic for rdm in data] for model in models])


def rho_a(a, b):
    return 12 * a @ b.T / (a.shape[1] ** 3 - a.shape[1])


PLAIN = {
    "cosine": cosines,
    "corr": lambda a, b: cosines(centre(a), centre(b)),
    "cosine-cov": lambda a, b: cosines(moments(a), moments(b)),
    "corr-cov": lambda a, b: cosines(moments(centre(a)), moments(centre(b))),
    "spearman": lambda a, b: cosines(ranks(a), ranks(b)),
    "rho-a": lambda a, b: rho_a(ranks(a), ranks(b)),
    "tau-a": kendall,
    "tau-b": kendall,
    "bures": lambda a, b: [bures(model, b) for model in a],
}


def plain_patterns(name, x, y):
    x, y = x - x.mean(axis=0), y - y.mean(axis=0)
    if name == "cka":
        return cosines((x @ x.T).reshape(1, -1), (y @ y.T).reshape(1, -1))
    x, y = (np.linalg.qr(z.T, mode="r").T if z.shape[1] > 10 * len(z) else z for z in (x, y))
    return np.linalg.svd(x.T @ y, compute_uv=False).sum() / np.linalg.norm(x) / np.linalg.norm(y)


def predictivity(x, y):
    """Five folds, in each of which leave-one-out error chooses a power of ten as each channel's penalty."""
    scores = 0
    for test in np.array_split(random.permutation(len(x)), 5):
        features, responses = np.delete(x, test, axis=0), np.delete(y, test, axis=0)
        mean, deviation = features.mean(axis=0), features.std(axis=0)
        ridge = RidgeCV(max(features.shape) * 10.0 ** np.arange(3, -7, -1), alpha_per_target=True)
        predicted = ridge.fit((features - mean) / deviation, responses).predict((x[test] - mean) / deviation)
        scores += (stats.zscore(predicted) * stats.zscore(y[test])).mean(axis=0) / 5
    return scores


def plain_sample(name, models, data, index):
    """Scores the models and the ceiling's lower bound on one sample, with each subject who was drawn scored once."""
    drawn = random.integers(len(index), size=len(index))
    pairs = squareform(index[np.ix_(drawn, drawn)], checks=False)
    pairs = pairs[pairs > 0] - 1
    subjects, copies = np.unique(random.integers(len(data), size=len(data)), return_counts=True)
    a, b = ((centre if name == "corr" else ranks)(rdms.take(pairs, axis=1)) for rdms in (models, data[subjects]))
    b /= np.linalg.norm(b, axis=1, keepdims=True) if name == "corr" else 1
    others = copies @ b - copies[:, None] * b
    if name == "tau-a":
        return kendall(a, b) @ copies, [stats.kendalltau(*pair) for pair in zip(others, b)]
    score = cosines if name == "corr" else rho_a
    return score(a, b) @ copies, np.diag(score(others if name == "corr" else ranks(others), b)) @ copies


def milliseconds(peer, race, name, conditions, folder):
    slow = conditions > 92 and name == "bures"
    count = 1 if slow else 2 if conditions > 92 else 8
    rdms = np.load(Path(folder) / f"rdms-{conditions}.npy")
    models, data = rdms[:count], rdms[count : 2 if slow else None]
    if peer == "rsatoolbox":
        import rsatoolbox

        fixed, stack = [rsatoolbox.model.ModelFixed("", model) for model in models], rsatoolbox.rdm.RDMs(data)
        return median(0.5, lambda: rsatoolbox.inference.eval_bootstrap(fixed, stack, method=name, N=5)) / 5
    if race == "bootstrap":
        index = squareform(np.arange(1, rdms.shape[1] + 1))
        return median(0.5, lambda: plain_sample(name, models, data, index))
    if name in PLAIN:
        job = lambda: PLAIN[name](models, data)
    elif name == "ridge":
        x, y = random.random((conditions, 512)), random.random((conditions, 100))
        job = lambda: predictivity(x, y)
    else:
        x, y = random.random((conditions, 4096)), random.random((conditions, 512))
        job = lambda: plain_patterns(name, x, y)
    start = time.perf_counter()
    job()
    first = time.perf_counter() - start
    return 1000 * first if first > 1 else median(0.2, job)


if __name__ == "__main__":
    peer, race, folder, *jobs = sys.argv[1:]
    print(*(milliseconds(peer, race, name, int(size), folder) for name, size in (job.split(",") for job in jobs)))
