"""Writes inference.json: the peers' results for comparators, ceilings, fitters and tests on small generated inputs."""
import json
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import scipy.sparse.linalg
from rsatoolbox.inference import boot_noise_ceiling, crossval, eval_dual_bootstrap, eval_fixed
from rsatoolbox.model import ModelFixed, ModelInterpolate, ModelSelect, ModelWeighted
from rsatoolbox.model import fitter
from rsatoolbox.rdm import RDMs, compare
from rsatoolbox.util.inference_util import _dual_bootstrap
from scipy import optimize, spatial, stats
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

warnings.simplefilter("ignore")
random = np.random.default_rng(2)
np.random.seed(2)
# rsatoolbox stops these at 1e-5, which is coarser than the agreement that is tested.
gradients = scipy.sparse.linalg.cg
scipy.sparse.linalg.cg = lambda A, b, atol: gradients(A, b, rtol=1e-14)
optimize.minimize_scalar = partial(optimize.minimize_scalar, options={"xatol": 1e-10})
# Its non-negative fit loops for ever once rounding exceeds an absolute bound. Shrinking keeps the weights' proportions.
solve = fitter._nn_least_squares
fitter._nn_least_squares = lambda A, y, ridge_weight, V: solve(A / 2**16, y, ridge_weight / 2**32, V)

LINEAR = ["cosine", "corr", "cosine_cov", "corr_cov"]
POOLED = LINEAR + ["spearman", "rho-a", "tau-a", "tau-b"]
K, S = 12, 4


def plain(value):
    if isinstance(value, dict):
        return {key.replace("_", "-"): plain(item) for key, item in value.items()}
    if np.ndim(value) > 0:
        return [plain(item) for item in value]
    return None if np.isnan(value) else float(f"{value:.12g}")


def generate(decimals, gaps):
    """Returns subjects who mix the first two of four models. Rounding makes ties, and RDMs that are not Euclidean."""
    models = np.array([spatial.distance.pdist(random.normal(size=(K, p)), "sqeuclidean") / p for p in (3, 14, 14, 5)])
    noise = np.array([spatial.distance.pdist(random.normal(size=(K, 16)), "sqeuclidean") / 8 for _ in range(S)])
    data = np.round((0.4 * models[0] + models[1] + noise) * random.uniform(0.5, 2, (S, 1)), decimals)
    data[:, random.choice(data.shape[1], gaps, replace=False)] = np.nan
    return data, np.round(models, decimals)


def covariance():
    mixing = random.normal(size=(K, 2 * K))
    return np.round(mixing @ mixing.T / K, 2)


def fits(models, data, method):
    arguments = {"data": data, "method": method}
    results = {"selected": np.eye(4)[fitter.fit_select(ModelSelect("", models), **arguments)]}
    if method in LINEAR:
        results["interpolated"] = fitter.fit_interpolate(ModelInterpolate("", models), **arguments)
        results["weighted"] = fitter.fit_regress_nn(ModelWeighted("", models), **arguments)
        results["ridge"] = fitter.fit_regress_nn(ModelWeighted("", models), ridge_weight=3, **arguments)
    return results


def cross_validation(models, data, method):
    """Subject s is in fold s % 2, and condition k in fold k % 2."""
    train, test, ceiling = [], [], []
    for subjects in (np.arange(S) % 2 == 0, np.arange(S) % 2 == 1):
        held, rest = data.subset("index", np.flatnonzero(subjects)), data.subset("index", np.flatnonzero(~subjects))
        for fold in range(2):
            inside, outside = np.arange(fold, K, 2), np.arange(1 - fold, K, 2)
            train.append([rest.subset_pattern("index", outside), outside])
            test.append([held.subset_pattern("index", inside), inside])
            ceiling.append([rest.subset_pattern("index", inside), inside])
    candidates, fitters = [ModelFixed("", models[0]), ModelSelect("", models)], [None, None]
    if method in LINEAR:
        candidates += [ModelInterpolate("", models), ModelWeighted("", models)]
        fitters += [None, fitter.fit_regress_nn]
    result = crossval(candidates, data, train, test, ceiling, method, fitters)
    return {"scores": result.evaluations[0].mean(axis=1), "ceiling": result.noise_ceiling}


def example(decimals, gaps):
    values, complete = generate(decimals, gaps)
    data, models = RDMs(values), RDMs(np.where(np.isnan(values[0]), np.nan, complete))
    sigma, drawn = covariance(), np.sort(random.integers(K, size=K))
    sample = [rdms.subsample_pattern("index", drawn) for rdms in (models, data)]
    results = {}
    for method in POOLED:
        fixed = eval_fixed([ModelFixed("", models[m]) for m in range(4)], data, method=method)
        results[method] = {
            "scores": compare(models, data, method),
            "ceiling": boot_noise_ceiling(data, method),
            "pairwise": fixed.test_pairwise()[np.triu_indices(4, 1)],
            "sample": compare(*sample, method).mean(axis=1),
            "sampleCeiling": boot_noise_ceiling(sample[1], method),
            "fits": fits(models, data, method),
            "folds": cross_validation(models, data, method),
        }
    for method in ["cosine_cov", "corr_cov"]:
        results[method]["sigma"] = compare(models, data, method, sigma).mean(axis=1)
        results[method]["variances"] = compare(models, data, method, np.diag(np.diag(sigma))).mean(axis=1)
    if not gaps:
        coinciding = [RDMs(np.nan_to_num(rdms.dissimilarities)) for rdms in sample]
        results["bures"] = {"scores": compare(models, data, "bures"), "sample": compare(*coinciding, "bures").mean(axis=1)}
    copies = np.bincount(drawn, minlength=K)
    return plain({"data": values, "models": complete, "sigma": sigma, "copies": copies, "results": results})


def dual():
    data, models = generate(2, 0)
    result = eval_dual_bootstrap([ModelFixed("", model) for model in models], RDMs(data), method="corr", N=2000)
    variances = np.array([[9, 2, 3], [5.5, 2, 3], [20, 2, 3], [6.5, 2, 3]])
    return {
        "data": data,
        "models": models,
        "standardError": np.sqrt(result.model_var),
        "differenceError": np.sqrt(result.diff_var),
        "variances": variances,
        "corrected": _dual_bootstrap(variances.T, S, K),
    }


def hsic(k, l):
    """The unbiased estimator, from its definition."""
    n, k, l = len(k), k - np.diag(np.diag(k)), l - np.diag(np.diag(l))
    return (np.trace(k @ l) + k.sum() * l.sum() / (n - 1) / (n - 2) - 2 * (k @ l).sum() / (n - 2)) / n / (n - 3)


def patterns(n, p, q):
    x = np.round(random.normal(2, 1, (n, p)), 1)
    y = np.round(x @ random.normal(size=(p, q)) + random.normal(0, 2, (n, q)), 1)
    k, l = x @ x.T, y @ y.T
    rdms = [RDMs(spatial.distance.pdist(z, "sqeuclidean")) for z in (x, y)]
    disparity = spatial.procrustes(*(np.pad(z, ((0, 0), (0, max(p, q) - z.shape[1]))) for z in (x, y)))[2]
    correlations = []
    for fold in range(3):
        held = np.arange(n) % 3 == fold
        model = make_pipeline(StandardScaler(), Ridge(alpha=0.5 * (~held).sum())).fit(x[~held], y[~held])
        correlations.append(stats.pearsonr(model.predict(x[held]), y[held]).statistic)
    return plain({
        "x": x,
        "y": y,
        "cka": compare(*rdms, "cosine_cov")[0, 0],
        "debiased": hsic(k, l) / np.sqrt(hsic(k, k) * hsic(l, l)),
        "procrustes": np.sqrt(2 - 2 * np.sqrt(1 - disparity)),
        "predictivity": np.mean(correlations, axis=0),
    })


reference = {
    "examples": [example(4, 0), example(1, 0), example(1, 5)],
    "dual": plain(dual()),
    "patterns": [patterns(15, 4, 3), patterns(9, 12, 11), patterns(10, 13, 2)],
}
target = Path(__file__).parents[1] / "resources/org/cog4j/metrics/inference.json"
target.write_text(json.dumps(reference, separators=(",", ":"), allow_nan=False) + "\n")
