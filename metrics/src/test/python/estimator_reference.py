"""Writes estimators.json: generated inputs, and what rsatoolbox 1.0 makes of them.

Where rsatoolbox has a known defect, the value is built from its sound parts instead, as the comments say.
"""

import json
import warnings
from pathlib import Path

import numpy as np
from rsatoolbox.data import Dataset, TemporalDataset, noise
from rsatoolbox.rdm import RDMs, calc_rdm, calc_rdm_movie, calc_rdm_unbalanced, compare
from rsatoolbox.util.searchlight import get_searchlight_RDMs, get_volume_searchlight

warnings.simplefilter("ignore")
rng = np.random.default_rng(4)
NAMES = ["10", "2", "cat", "dog"]
RUNS = ["r1", "r2", "r3"]
METHODS = ["full", "diag", "shrinkage_eye", "shrinkage_diag"]


def dataset(channels, repeats, counts=False, gaps=0.0):
    """Shuffled trials, with repeats[condition][run] of each cell. Few digits make ties and keep the file small."""
    cells = [(c, r) for c in range(4) for r in range(3) for _ in range(repeats[c][r])]
    cells = np.array(cells)[rng.permutation(len(cells))]
    if counts:
        values = rng.poisson(rng.gamma(2, 2, (4, channels))[cells[:, 0]]).astype(float)
    else:
        values = np.round(rng.normal(size=(4, channels))[cells[:, 0]] + correlated(len(cells), channels) + 3, 1)
    values[rng.random(values.shape) < gaps] = np.nan
    return Dataset(values, obs_descriptors={"image": np.take(NAMES, cells[:, 0]), "run": np.take(RUNS, cells[:, 1])})


def correlated(rows, channels):
    return (rng.normal(size=(rows, channels)) + rng.normal(size=(rows, 1))) * np.linspace(0.5, 2, channels)


def in_order(rdm):
    """The upper triangle in the order of NAMES."""
    order = [list(rdm.pattern_descriptors["image"]).index(name) for name in NAMES]
    return rdm.get_matrices()[0][np.ix_(order, order)][np.triu_indices(4, 1)]


def poisson_cv(data, prior):
    """rsatoolbox 1.0 takes the logarithms from training, where 0.3 took them from test, so this is from the definition."""
    image, run = data.obs_descriptors["image"], data.obs_descriptors["run"]

    def rates(rows):
        means = np.array([data.measurements[rows & (image == name)].mean(axis=0) for name in NAMES])
        return (means + prior["prior_lambda"] * prior["prior_weight"]) / (1 + prior["prior_weight"])

    a, b = np.triu_indices(len(NAMES), 1)
    folds = [(rates(run != fold), np.log(rates(run == fold))) for fold in RUNS]
    return np.mean([((train[a] - train[b]) * (logs[a] - logs[b])).mean(axis=1) for train, logs in folds], axis=0)


def pairwise_correlation(data, weighting):
    """rsatoolbox centres by the number of all channels, missing ones included, so this is from the definition."""
    x, image = data.measurements, data.obs_descriptors["image"]

    def mean_r(a, b):
        shared = [(u, v, ~np.isnan(u + v)) for u in x[image == a] for v in x[image == b]]
        weights = [both.sum() if weighting == "number" else 1 for _, _, both in shared]
        return np.average([np.corrcoef(u[both], v[both])[0, 1] for u, v, both in shared], weights=weights)

    pairs = [(a, b) for i, a in enumerate(NAMES) for b in NAMES[i + 1 :]]
    return [(mean_r(a, a) + mean_r(b, b)) / 2 - mean_r(a, b) for a, b in pairs]


def pairwise_equal(data, method):
    """Without folds rsatoolbox gives a trial's pair with itself no weight; two copies in two folds have that pair."""
    image = data.obs_descriptors["image"]
    descriptors = {"image": np.tile(image, 2), "run": np.repeat([0, 1], len(image))}
    twice = Dataset(np.tile(data.measurements, (2, 1)), obs_descriptors=descriptors)
    return in_order(calc_rdm_unbalanced(twice, method, "image", cv_descriptor="run", weighting="equal"))


EVEN = [[2, 2, 2]] * 4
UNEVEN = [[1, 2, 3], [2, 2, 2], [3, 1, 1], [1, 1, 2]]
HOLES = [[0, 2, 3], [2, 2, 0], [3, 1, 1], [1, 1, 2]]
DATA = {
    "even": dataset(5, EVEN),
    "uneven": dataset(5, UNEVEN),
    "wide": dataset(30, UNEVEN),
    "holes": dataset(5, HOLES),
    "gaps": dataset(12, HOLES, gaps=0.15),
    "counts": dataset(6, UNEVEN, counts=True),
    "counts with holes": dataset(6, HOLES, counts=True),
    "counts with gaps": dataset(8, HOLES, counts=True, gaps=0.15),
}
RESIDUALS = {name: np.round(correlated(36, DATA[name].n_channel), 1) for name in ["uneven", "wide"]}
cases = []


def case(data, estimator, expected, **options):
    cases.append({"data": data, "estimator": estimator, **options, "expected": expected})


for name in ["even", "uneven", "wide"]:
    data = DATA[name]
    case(name, "correlation", in_order(calc_rdm(data, "correlation", "image")))
    for centre in [False, True]:
        for method in ["euclidean", "crossnobis"]:
            rdm = calc_rdm(data, method, "image", cv_descriptor="run", remove_mean=centre)
            case(name, method, in_order(rdm), fold="run", removeMean=centre)
    for shrinkage in METHODS[name == "wide" :]:
        precision = noise.prec_from_unbalanced(data, "image", method=shrinkage)
        for method in ["mahalanobis", "crossnobis"]:
            centre = shrinkage == "shrinkage_eye"
            rdm = calc_rdm(data, method, "image", precision, "run", remove_mean=centre)
            case(name, method, in_order(rdm), fold="run", noise=shrinkage, removeMean=centre)
case("even", "crossnobis", in_order(calc_rdm(DATA["even"], "crossnobis", "image")))

for name, residuals in RESIDUALS.items():
    for shrinkage in METHODS[name == "wide" :]:
        precision = noise.prec_from_residuals(residuals, 31, shrinkage)
        rdm = calc_rdm(DATA[name], "crossnobis", "image", precision, "run")
        case(name, "crossnobis", in_order(rdm), fold="run", noise=shrinkage, dof=31)
        precisions = [noise.prec_from_residuals(part, method=shrinkage) for part in np.split(residuals, 3)]
        rdm = calc_rdm(DATA[name], "crossnobis", "image", precisions, "run")
        case(name, "crossnobis", in_order(rdm), fold="run", noise=shrinkage, perFold=True)

for rate, weight in [(1, 0.1), (2.5, 0.4)]:
    prior = {"prior_lambda": rate, "prior_weight": weight}
    case("counts", "poisson", in_order(calc_rdm(DATA["counts"], "poisson", "image", **prior)), prior=[rate, weight])
    case("counts", "poisson-cv", poisson_cv(DATA["counts"], prior), fold="run", prior=[rate, weight])

for name in ["holes", "gaps", "counts with holes", "counts with gaps"]:
    data = DATA[name]
    plain, crossed = ("poisson", "poisson_cv") if "counts" in name else ("euclidean", "crossnobis")
    case(name, plain, in_order(calc_rdm_unbalanced(data, plain, "image")), unbalanced="number")
    case(name, plain, pairwise_equal(data, plain), unbalanced="equal")
    for weighting in ["number", "equal"]:
        for fold in [{"fold": "run"}, {}]:
            rdm = calc_rdm_unbalanced(data, crossed, "image", cv_descriptor=fold.get("fold"), weighting=weighting)
            case(name, crossed.replace("_", "-"), in_order(rdm), unbalanced=weighting, **fold)
case("holes", "correlation", in_order(calc_rdm_unbalanced(DATA["holes"], "correlation", "image")), unbalanced="number")
for weighting in ["number", "equal"]:
    case("gaps", "correlation", pairwise_correlation(DATA["gaps"], weighting), unbalanced=weighting)
precision = noise.prec_from_unbalanced(DATA["holes"], "image")
for method, fold in [("mahalanobis", None), ("crossnobis", "run")]:
    rdm = calc_rdm_unbalanced(DATA["holes"], method, "image", precision, fold)
    case("holes", method, in_order(rdm), unbalanced="number", noise="shrinkage_diag", fold="run")

# The channels of "wide" become five time points of six channels.
wide = DATA["wide"]
samples = wide.measurements.reshape(-1, 5, 6).transpose(0, 2, 1)
series = TemporalDataset(samples, obs_descriptors=wide.obs_descriptors, time_descriptors={"time": np.arange(5)})
movie = [in_order(rdm) for rdm in calc_rdm_movie(series, "crossnobis", "image", cv_descriptor="run")]

mask = np.ones((3, 4, 5), bool)
mask[0, 0, :2] = mask[2, 3, 4] = mask[2, 0, 0] = False
brain = dataset(mask.size, [[1, 1, 1]] * 4)
model = rng.permutation(6).astype(float)
centres, spheres = get_volume_searchlight(mask, radius=2, threshold=1.0)
local = get_searchlight_RDMs(brain.measurements, centres, spheres, brain.obs_descriptors["image"])
searchlight = {"mask": mask.ravel() * 1, "model": model, "centres": centres}
searchlight["correlation"] = compare(local, RDMs(model[None]), "corr")[:, 0]
centres, spheres = get_volume_searchlight(mask, radius=1.5, threshold=0.9)
searchlight |= {"edgeCentres": centres, "crossnobis": []}
for sphere in spheres:
    part = Dataset(brain.measurements[:, sphere[mask.ravel()[sphere]]], obs_descriptors=brain.obs_descriptors)
    rdm = calc_rdm(part, "crossnobis", "image", noise.prec_from_unbalanced(part, "image"), "run")
    searchlight["crossnobis"].append(compare(rdm, RDMs(model[None]), "cosine")[0, 0])


def plain(value):
    """Makes JSON values, with null for NaN."""
    if isinstance(value, Dataset):
        value = {"values": value.measurements, **value.obs_descriptors}
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, (list, np.ndarray)):
        return [plain(item) for item in value]
    if isinstance(value, float):
        return None if np.isnan(value) else float(f"{value:.12g}")
    return value.item() if isinstance(value, np.generic) else value


reference = {
    "names": NAMES,
    "data": DATA | {"brain": brain},
    "residuals": RESIDUALS,
    "covariances": {method: noise.cov_from_residuals(RESIDUALS["uneven"], method=method) for method in METHODS},
    "cases": cases,
    "movie": movie,
    "searchlight": searchlight,
}
target = Path(__file__).parents[1] / "resources/org/cog4j/metrics/rsa/estimators.json"
target.write_text(json.dumps(plain(reference), separators=(",", ":")) + "\n")
