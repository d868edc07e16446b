"""The estimators in plain NumPy and SciPy, which is faster than rsatoolbox at each, and rsatoolbox's searchlight."""

import numpy as np
from scipy.linalg import cho_factor, cho_solve

RUNS = 4


def distances(products, divisor):
    own = np.diag(products)
    return (own[:, None] + own - 2 * products) / divisor


def weigh(runs, patterns):
    """Multiplies by the inverse of the covariance shrunk to its diagonal, by Woodbury's identity where that pays."""
    z = (runs - runs.mean(0)).reshape(-1, runs.shape[2])
    (n, channels), dof = z.shape, len(z) - runs.shape[1]
    deviations = np.sqrt(np.einsum("ij,ij->j", z, z) / dof)
    z /= deviations
    gram, squares = z @ z.T if n < channels else z.T @ z, z * z
    r2 = (np.vdot(gram, gram) - channels * dof**2) / dof**2
    crossed = (squares.sum(1) ** 2).sum() - np.vdot(squares, squares)
    share = np.clip(n / dof**2 * (crossed / dof - r2) / r2, 0, 1)
    if share == 1:
        return patterns / deviations**2
    gram[np.diag_indices_from(gram)] += share * dof / (1 - share)
    factor, x = cho_factor(gram, check_finite=False), patterns / deviations
    if n < channels:
        return (x - cho_solve(factor, z @ x.T, check_finite=False).T @ z) / (share * deviations)
    return cho_solve(factor, x.T, check_finite=False).T * (dof / (1 - share) / deviations)


def euclidean(runs):
    means = runs.mean(0)
    return distances(means @ means.T, runs.shape[2])


def correlation(runs):
    return 1 - np.corrcoef(runs.mean(0))


def mahalanobis(runs):
    means = runs.mean(0)
    return distances(weigh(runs, means) @ means.T, runs.shape[2])


def crossnobis(runs):
    total = runs.sum(0)
    return distances(total @ total.T - sum(run @ run.T for run in runs), RUNS * (RUNS - 1) * runs.shape[2])


def crossnobis_with_noise(runs):
    total, weighed = runs.sum(0), weigh(runs, runs.reshape(-1, runs.shape[2])).reshape(runs.shape)
    products = sum(test @ (total - run).T for test, run in zip(weighed, runs))
    return distances(products, RUNS * (RUNS - 1) * runs.shape[2])


def poisson(runs):
    rates = (runs.mean(0) + 0.1) / 1.1
    products = rates @ np.log(rates).T
    return distances(products + products.T, 2 * runs.shape[2])


def poisson_cv(runs):
    rates = (runs + 0.1) / 1.1
    total = rates.sum(0)
    products = sum((total - run) @ np.log(run).T for run in rates)
    return distances(products + products.T, 2 * RUNS * (RUNS - 1) * runs.shape[2])


def unbalanced_crossnobis(sums, counts):
    """Takes each run's sum and number of trials of each condition."""
    total, number = sums.sum(0), counts.sum(0)
    products = total @ total.T - sum(run @ run.T for run in sums)
    return distances(products / (np.outer(number, number) - counts.T @ counts), sums.shape[2])


def load(file):
    """Gives the channels noise in common, as EstimatorJobs.java does."""
    values = np.load(file).astype(np.float64)
    return values + values[:, :1]


def jobs(file):
    trials = load(file)
    runs = trials.reshape(RUNS, -1, trials.shape[1])
    counts = np.floor(20 * runs)
    for job in [euclidean, correlation, mahalanobis, crossnobis, crossnobis_with_noise]:
        yield lambda: job(runs)
    for job in [poisson, poisson_cv]:
        yield lambda: job(counts)
    kept = np.ones(runs.shape[:2])
    kept[0, ::3] = 0
    sums = runs * kept[..., None]
    yield lambda: unbalanced_crossnobis(sums, kept)
    yield lambda: runs[0] @ runs[0].T
    yield lambda: runs[0] @ runs[1].T


def searchlights(file, model_file, every, once):
    """Times every n-th centre, and scales. All RDMs are compared in one call, which is rsatoolbox's fastest way."""
    import rsatoolbox
    from rsatoolbox.util import searchlight

    trials, models = load(file), rsatoolbox.rdm.RDMs(np.load(model_file).astype(np.float64))
    run, image = np.divmod(np.arange(len(trials)), len(trials) // RUNS)
    found = []
    finding = once(lambda: found.extend(searchlight.get_volume_searchlight(np.ones((30, 30, 30)), 2)))
    centres, spheres = found[0][::every], found[1][::every]

    def plain():
        rdms = searchlight.get_searchlight_RDMs(trials, centres, spheres, image)
        rsatoolbox.rdm.compare(models, rdms, "rho-a")

    def with_noise():
        for sphere in spheres:
            data = rsatoolbox.data.Dataset(trials[:, sphere], obs_descriptors={"image": image, "run": run})
            noise = rsatoolbox.data.noise.prec_from_unbalanced(data, "image")
            rsatoolbox.rdm.compare(models, rsatoolbox.rdm.calc_rdm(data, "crossnobis", "image", noise, "run"), "corr")

    return [finding + every * once(job) for job in [plain, with_noise]]
