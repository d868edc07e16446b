"""The statistics of `cog4j agree` as matrix products, which is the fastest way that pandas and NumPy offer."""

import numpy as np
import pandas as pd
from scipy import special, stats


def correlate(x, y, used):
    """Row by row, over the entries that are used."""
    n = used.sum(-1, keepdims=True)
    x, y = ((v - (v * used).sum(-1, keepdims=True) / n) * used for v in (x, y))
    return (x * y).sum(-1) / np.sqrt((x * x).sum(-1) * (y * y).sum(-1))


def kappas(right_a, seen_a, right_b, seen_b):
    shared, a, b, both = seen_a @ seen_b.T, right_a @ seen_b.T, seen_a @ right_b.T, right_a @ right_b.T
    return np.where(shared >= 3, 2 * (shared * both - a * b) / (shared * (a + b) - 2 * a * b), np.nan)


@np.errstate(all="ignore")
def agree(file, model_file, samples=1000, splits=200):
    rng = np.random.default_rng(0)
    trials = pd.read_csv(file, dtype={"participant": "category", "stimulus": "category"})
    model = pd.read_csv(model_file, index_col="label").probability[trials.stimulus.cat.categories].to_numpy()
    who, what = trials.participant.cat.codes.to_numpy(), trials.stimulus.cat.codes.to_numpy()
    yes = np.zeros((who.max() + 1, what.max() + 1), np.float32)
    seen, truth = yes.copy(), yes[0].copy()
    yes[who, what], seen[who, what], truth[what] = trials.response, 1, trials.truth
    people, count = yes.shape
    right = (yes == truth) * seen
    answers = (model > 0.5).astype(np.float32)
    model_right = (answers == truth).astype(np.float32)[None]

    def z(kind):
        return special.ndtri(np.clip(yes @ kind, 0.5, seen @ kind - 0.5) / (seen @ kind))

    sums, raters = yes.sum(0), seen.sum(0)
    others = (sums - yes) / (raters - seen)
    own, in_place = correlate(yes, others, seen), correlate(answers, others, seen)
    half = (rng.random((splits, people)).argsort(1) < people // 2).astype(np.float32)
    half_sums, half_raters = half @ yes, half @ seen
    everything = np.ones((1, count), np.float32)
    picks = rng.integers(count, size=(samples, count))
    random = np.abs(truth - (rng.random((samples, count)).argsort(1) < count - model_right.sum()))
    centred = (others - (others * seen).sum(1, keepdims=True) / seen.sum(1, keepdims=True)) * seen
    yeses = random @ seen.T
    simulated = random @ centred.T / np.linalg.norm(centred, axis=1) / np.sqrt(yeses - yeses**2 / seen.sum(1))
    return {
        "accuracy": stats.binomtest(int(right.sum()), len(trials)).proportion_ci(method="wilson"),
        "dPrime": (z(truth) - z(1 - truth)).mean(),
        "agreement": own.mean(),
        "gradedAgreement": correlate(model.astype(np.float32), others, seen).mean(),
        "differenceP": stats.ttest_rel(in_place, own).pvalue,
        "splitHalf": correlate(half_sums / half_raters, (sums - half_sums) / (raters - half_raters), everything).mean(),
        "rInterval": np.percentile(correlate(model[picks], (sums / raters)[picks], everything), [2.5, 97.5]),
        "randomResponder": np.percentile(simulated.mean(1), [2.5, 97.5]),
        "errorConsistency": np.nanmean(kappas(right, seen, right, seen)[np.triu_indices(people, 1)]),
        "modelErrorConsistency": np.nanmean(kappas(model_right, everything, right, seen)),
    }
