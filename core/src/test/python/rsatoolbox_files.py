"""Has rsatoolbox save datasets for RsatoolboxFilesTest, and open the files that this test expects cog4j to write."""
from pathlib import Path

import h5py
import numpy as np
from rsatoolbox.data import Dataset, TemporalDataset, load_dataset
from rsatoolbox.rdm import calc_rdm, concat, load_rdm, sqrt_transform

out = Path(__file__).parent.parent / "resources/org/cog4j/core/data"
trials = {"conds": ["b", "a", "b", "a"], "run": [1, 1, 2, 2]}
Dataset(np.arange(12.0).reshape(4, 3), {"subject": "Zoë", "noise": np.eye(3), "nothing": None}, trials,
        {"name": ["Fz", "Cz", "Pz"]}).save(str(out / "dataset.h5"), overwrite=True)
temporal = TemporalDataset(np.arange(48.0).reshape(4, 3, 4) ** 2, {"subject": 7}, trials, {"name": ["Fz", "Cz", "Pz"]},
                           {"time": np.array([-0.1, 0, 0.1, 0.2])})
temporal.save(str(out / "temporal.h5"), overwrite=True)
temporal.bin_time("time", np.array([[-0.1, 0], [0.1, 0.2]])).save(str(out / "binned.h5"), overwrite=True)
with h5py.File(out / "chunked.h5", "w") as file:
    file.create_dataset("x", data=np.arange(35.0).reshape(5, 7).astype(">f4"), chunks=(2, 3), compression="gzip")
    file["labels"] = np.array([name.encode() for name in ["a", "é", "猫", "d", "e"]])
    file["animate"] = [True, False, True, True, False]
for name, layout in [("unwritten.h5", "earliest"), ("unwritten_110.h5", "v110")]:
    with h5py.File(out / name, "w", libver=layout) as file:
        x = file.create_dataset("x", (3, 5), ">f4", chunks=(2, 2), maxshape=(None, 5), fillvalue=np.nan)
        x[0, 2], x[2, 4] = 0, 7

rdms = load_rdm(str(out / "cog4j_rdms.h5"))
assert np.array_equal(rdms.dissimilarities, np.arange(1.0, 13).reshape(2, 6))
assert rdms.dissimilarity_measure == "squared euclidean" and rdms.descriptors == {"region": "IT", "tesla": 3}
assert rdms.pattern_descriptors["labels"] == ["cat", "dog", "café", "猫"]
assert rdms.pattern_descriptors["size"] == [0.5, 1, 2, 0.5]
assert rdms.subset("subject", "Zoë").rdm_descriptors["name"] == ["second"] and rdms.subset("session", 2).n_rdm == 1
assert rdms.subset_pattern("kind", ["animal"]).n_cond == 3
assert sqrt_transform(concat(rdms, rdms)).dissimilarity_measure == "euclidean"

data = load_dataset(str(out / "cog4j_dataset.h5"))
assert data.measurements.dtype == np.float32 and np.array_equal(data.measurements, np.arange(12).reshape(4, 3))
assert list(data.obs_descriptors["conds"]) == ["猫", "a", "猫", "a"] and data.subset_obs("run", 2).n_obs == 2
assert list(data.channel_descriptors["name"]) == ["Fz", "Cz", "Pz"]
assert calc_rdm(data, "crossnobis", "conds", cv_descriptor="run").dissimilarities.item() == 9
