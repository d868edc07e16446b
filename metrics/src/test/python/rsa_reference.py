"""Writes reference.json: rsatoolbox's results on small generated inputs with ties and gaps."""
import json
import warnings
from pathlib import Path

import numpy as np
import rsatoolbox
from rsatoolbox.inference import boot_noise_ceiling, eval_bootstrap, eval_bootstrap_pattern, eval_bootstrap_rdm
from rsatoolbox.model import ModelFixed
from rsatoolbox.rdm import RDMs, calc_rdm, compare
from scipy import stats

warnings.simplefilter("ignore")
random = np.random.default_rng(1)
np.random.seed(1)


def listed(array):
    return [[None if np.isnan(value) else value for value in row] for row in array.tolist()]


def generate(conditions, subjects, decimals, gaps):
    pairs = conditions * (conditions - 1) // 2
    truth = random.uniform(1, 3, pairs)
    data = np.round(truth + random.normal(0, 0.8, (subjects, pairs)), decimals)
    models = np.round([truth, truth > 2, random.normal(0, 1, pairs)], decimals)
    for pair in random.choice(pairs, gaps, replace=False):
        data[random.integers(subjects), pair] = np.nan
    return data, models


def evaluation(conditions, subjects, decimals, gaps):
    data, models = generate(conditions, subjects, decimals, gaps)
    missing = np.isnan(data).any(axis=0)
    masked_data, masked_models = (RDMs(np.where(missing, np.nan, stack)) for stack in (data, models))
    results = {}
    for method in ["cosine", "corr", "spearman", "rho-a", "tau-a"]:
        scores = compare(masked_models, masked_data, method)
        results[method] = {
            "scores": scores.tolist(),
            "standardError": stats.sem(scores, axis=1).tolist(),
            "pZero": stats.ttest_1samp(scores, 0, axis=1, alternative="greater").pvalue.tolist(),
            "ceiling": list(boot_noise_ceiling(masked_data, method)),
        }
    return {"conditions": conditions, "data": listed(data), "models": listed(models), "results": results}


def bootstraps():
    data, models = generate(10, 5, 1, 0)
    fixed = [ModelFixed(str(i), model) for i, model in enumerate(models)]
    schemes = {"SUBJECTS": eval_bootstrap_rdm, "CONDITIONS": eval_bootstrap_pattern, "BOTH": eval_bootstrap}
    errors = {}
    for name, scheme in schemes.items():
        samples = scheme(fixed, RDMs(data), method="rho-a", N=5000, boot_noise_ceil=False).evaluations
        n = 10 if name == "CONDITIONS" else 5
        errors[name] = np.sqrt(np.nanvar(samples, axis=0, ddof=1) * n / (n - 1)).tolist()
    return {"conditions": 10, "data": listed(data), "models": listed(models), "standardError": errors}


patterns = np.round(random.normal(3, 2, (6, 11)), 2)
reference = {
    "patterns": patterns.tolist(),
    "estimates": {
        method: calc_rdm(rsatoolbox.data.Dataset(patterns), method).dissimilarities[0].tolist()
        for method in ["euclidean", "correlation"]
    },
    "evaluations": [evaluation(7, 3, 4, 0), evaluation(8, 4, 0, 0), evaluation(9, 5, 1, 6)],
    "bootstrap": bootstraps(),
}
target = Path(__file__).parents[1] / "resources/org/cog4j/metrics/rsa/reference.json"
target.write_text(json.dumps(reference, separators=(",", ":"), allow_nan=False) + "\n")
