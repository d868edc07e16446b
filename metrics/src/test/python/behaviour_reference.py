"""Writes a small experiment with gaps, repeats and time-outs, and what pandas, SciPy and scikit-learn make of it."""

import itertools
import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import stats
from sklearn.metrics import cohen_kappa_score

OUT = Path(__file__).parents[1] / "resources/org/cog4j/metrics/behaviour"
rng = np.random.default_rng(1)

count = 40
size = 2 + np.arange(count) % 5
margin = rng.normal(size=count) * 4 / size
truth = pd.Series((margin > 0).astype(int))
looks = margin + rng.normal(size=count) * 0.7
rows = [
    (person, s, size[s], truth[s], np.nan if rng.random() < 0.05 else int(looks[s] + rng.normal() > 0))
    for person in range(9)
    for s in rng.choice(count, 45)
]
trials = pd.DataFrame(rows, columns=["participant", "stimulus", "size", "truth", "response"])
trials.to_csv(OUT / "trials.csv", index=False)
model = pd.Series(stats.norm.cdf(looks + rng.normal(size=count) * 0.5).round(4), name="probability")
model.rename_axis("label").to_csv(OUT / "model.csv")


def mean(values):
    test = stats.ttest_1samp(values, 0)
    return [np.mean(values), *test.confidence_interval()]


def tested(values):
    return [*mean(values), stats.ttest_1samp(values, 0).pvalue]


def z(responses):
    return stats.norm.ppf(np.clip(responses.mean(), 0.5 / len(responses), 1 - 0.5 / len(responses)))


def kappa(a, b):
    both = pd.concat([a, b], axis=1).dropna().astype(int)
    return cohen_kappa_score(both.iloc[:, 0], both.iloc[:, 1])


given = trials.dropna().assign(right=lambda t: (t.response == t.truth).astype(int))
people = [t for _, t in given.groupby("participant")]
wide = given.pivot_table(index="stimulus", columns="participant", values="response")
first = given.pivot_table(index="stimulus", columns="participant", values="right", aggfunc="first")
others = {p: wide.drop(columns=p).mean(axis=1)[wide[p].notna()] for p in wide}
answers = (model > 0.5).astype(int)
own = np.array([wide[p].corr(others[p]) for p in wide])
models = np.array([answers.corr(others[p]) for p in wide])
hit, alarm = (np.array([z(t.response[t.truth == value]) for t in people]) for value in (1, 0))
line = stats.linregress(size, (answers == truth).astype(int))
margin_of_error = stats.t.ppf(0.975, count - 2) * line.stderr
shares = wide.mean(axis=1)
bootstrap = stats.bootstrap(
    (model[shares.index], shares), lambda x, y, axis: stats.pearsonr(x, y, axis=axis).statistic,
    paired=True, method="percentile", n_resamples=50_000, rng=rng).confidence_interval
errors = int((answers != truth).sum())
simulated = []
for _ in range(3000):
    random = truth ^ (rng.permutation(count) < errors)
    simulated.append(np.mean([random.corr(others[p]) for p in wide]))

expected = {
    "accuracy": [given.right.mean(), *stats.binomtest(int(given.right.sum()), len(given)).proportion_ci(method="wilson")],
    "meanAccuracy": mean([t.right.mean() for t in people]),
    "dPrime": mean(hit - alarm),
    "criterion": mean(-(hit + alarm) / 2),
    "slope": tested([stats.linregress(t["size"], t.right).slope for t in people]),
    "amongPeople": mean(own),
    "oddEven": [wide.iloc[:, ::2].mean(axis=1).corr(wide.iloc[:, 1::2].mean(axis=1))],
    "errorConsistency": [np.mean([kappa(first[a], first[b]) for a, b in itertools.combinations(first, 2)])],
    "r": [model.corr(shares), *bootstrap],
    "agreement": [models.mean()],
    "gradedAgreement": [np.mean([model.corr(others[p]) for p in wide])],
    "difference": [*mean(models - own), stats.ttest_rel(models, own).pvalue],
    "modelErrorConsistency": mean([kappa((answers == truth).astype(int), first[p]) for p in first]),
    "modelSlope": [line.slope, line.slope - margin_of_error, line.slope + margin_of_error, line.pvalue],
    "randomResponder": [np.mean(simulated), *np.percentile(simulated, [2.5, 97.5])],
}
lines = (f' "{name}": {json.dumps([float(v) for v in values])}' for name, values in expected.items())
(OUT / "expected.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
