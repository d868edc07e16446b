"""Saves RDMs with ties, gaps and shuffled labels, and what rsatoolbox makes of them, for RdmOperationsTest."""
import json
from pathlib import Path

import networkx as nx
import numpy as np
from rsatoolbox.rdm import RDMs, concat, get_categorical_rdm
from rsatoolbox.rdm import (geodesic_transform, geotopological_transform, minmax_transform, positive_transform,
                            rank_transform, sqrt_transform)
from rsatoolbox.rdm.combine import from_partials, rescale
from scipy.spatial.distance import pdist, squareform

out = Path(__file__).parent.parent / "resources/org/cog4j/core/data"
random = np.random.default_rng(4)
labels = np.array(["cat", "cup", "dog", "eye", "hand", "key"])
kinds = np.array(["animal", "tool", "animal", "body", "body", "tool"])

whole = RDMs(np.round(random.uniform(1, 5, (4, 15)), 1), dissimilarity_measure="squared euclidean",
             descriptors={"region": "IT", "tesla": 3},
             rdm_descriptors={"subject": ["ann", "bob", "ann", "bob"], "session": [10, 10, 2, 2]},
             pattern_descriptors={"conds": labels, "kind": kinds})
whole.save(str(out / "scans.h5"), overwrite=True)
gappy = whole.copy()
gappy.dissimilarities -= 2
gappy.dissimilarities[[0, 1, 1, 0, 1, 2, 3], [3, 3, 9, 14, 14, 14, 14]] = np.nan
gappy.save(str(out / "gappy.h5"), overwrite=True)

ordered, shuffled = gappy.copy(), gappy.copy()
ordered.sort_by(kind="alpha")
shuffled.reorder([4, 0, 5, 2, 1, 3])
shuffled.pattern_descriptors["conds"] = np.array(shuffled.pattern_descriptors["conds"])


def geodesics(triangle):
    """rsatoolbox leaves out the edge of length 0, which networkx takes for none; the definition keeps it."""
    graph = nx.Graph((i, j, {"weight": d}) for (i, j), d in np.ndenumerate(squareform(triangle)) if i < j and d < 1)
    return squareform(nx.floyd_warshall_numpy(graph, nodelist=range(6)), checks=False)


points = random.normal(size=(6, 2))
subsets = [[0, 1, 2, 3], [4, 3, 2], [5, 0, 4, 3], [1, 0, 5]]
trials = [RDMs(pdist(points[s] + 0.1 * random.normal(size=(len(s), 2)))[None] * scale,
               pattern_descriptors={"conds": labels[s]}) for s, scale in zip(subsets, [1, 0.1, 3, 0.5])]
partials = from_partials(trials)
results = {
    "rank": rank_transform(gappy.copy()), "sqrt": sqrt_transform(gappy.copy()),
    "positive": positive_transform(gappy.copy()), "min-max": minmax_transform(whole.copy()),
    "geotopological": geotopological_transform(whole.copy(), 0.15, 0.8),
    "geodesic": RDMs(np.array([geodesics(t) for t in minmax_transform(whole.copy()).dissimilarities])),
    "where": gappy.subset("subject", "bob"), "whereConditions": gappy.subset_pattern("kind", ["tool", "body"]),
    "sorted": ordered, "shuffled": shuffled.copy(), "concat": concat(whole.copy(), shuffled), "mean": gappy.mean(),
    "weighted": whole.mean(np.tile([[1.0], [2], [0.5], [4]], 15)),
    "people": RDMs(np.array([gappy.subset("subject", s).mean().dissimilarities[0] for s in ["ann", "bob"]])),
    "categorical": get_categorical_rdm([0, 1, 0, 2, 2, 1]), "partials": partials}
assert (results["geodesic"].dissimilarities <= geodesic_transform(whole.copy()).dissimilarities + 1e-12).all()
for name, method in [("EVIDENCE", "evidence"), ("SET_SIZE", "setsize"), ("EQUAL", "simple")]:
    results[name] = rescale(partials, method)
    results[name + " mean"] = results[name].mean(results[name].rdm_descriptors["rescalingWeights"])
values = {name: rdms.dissimilarities.tolist() for name, rdms in results.items()}
values["trials"] = [trial.dissimilarities[0].tolist() for trial in trials]
(out / "operations.json").write_text(json.dumps(values).replace("NaN", '"NaN"') + "\n")
