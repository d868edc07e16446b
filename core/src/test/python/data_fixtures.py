"""Saves small patterns and RDMs with NumPy, SciPy and rsatoolbox, for the tests of org.cog4j.core.data."""
from pathlib import Path

import h5py
import numpy as np
import rsatoolbox
from scipy.io import savemat
from scipy.sparse import csc_matrix
from scipy.spatial.distance import squareform

out = Path(__file__).parent.parent / "resources/org/cog4j/core/data"
out.mkdir(parents=True, exist_ok=True)

patterns = np.array([[0, 1, 2], [30, 100, 120]])
np.savez_compressed(out / "types.npz", **{
    f"{name} {kind} {layout}": np.array(patterns, dtype=order + kind, order=layout)
    for name, order in [("little", "<"), ("big", ">")]
    for kind in "i1 i2 i4 i8 u1 u2 u4 u8 f2 f4 f8".split()
    for layout in "CF"})
np.save(out / "unsigned.npy", np.array([[200, 255]], dtype="u1"))
np.save(out / "halves.npy", np.array([[-1.5, 2.0**-24, 65504, np.nan]], dtype="f2"))
np.save(out / "fortran_maps.npy", np.asfortranarray(np.arange(24.0).reshape(2, 3, 4)))
savemat(out / "trials.mat", {"betas": np.array([[200, 0], [1, 1], [100, 4]], dtype="u1"),
                             "condition": np.array(["b", "a", "b"], dtype=object), "run": [1, 1, 2]})

triangles = np.arange(1.0, 13).reshape(2, 6)
squares = np.array([squareform(row) for row in triangles])
labels = ["cat", "dog", "café", "猫"]
np.save(out / "triangles.npy", triangles)
np.save(out / "squares.npy", squares)
np.save(out / "squares_last.npy", squares.transpose(1, 2, 0))
np.savez(out / "labelled.npz", rdms=squares, labels=labels, weights=[0.5, 0.7], people=["ann", "bob"])
np.savez(out / "variables.npz", ann=squares[0], bob=triangles[1], stimuli=labels)
np.savez(out / "pickled.npz", rdms=squares, labels=np.array(labels, dtype=object))
savemat(out / "stack.mat", {"D": squares.transpose(1, 2, 0), "labels": np.array(labels, dtype=object),
                            "subjects": ["ann", "bob"]}, do_compression=True)
structs = np.array([(squares[0], "ann", [0, 0, 1.0]), (triangles[1], "bob", [0, 1.0, 0])],
                   dtype=[("RDM", object), ("name", object), ("color", object)])
savemat(out / "structs.mat", {"RDMs": structs.reshape(1, 1, 2), "labels": np.array(labels, dtype=object)})
savemat(out / "workspace.mat", {"ann": csc_matrix(squares[0]), "bob": squares[1], "stimuli": labels, "count": 2,
                                "settings": {"size": [1, 2, 3]}})
savemat(out / "settings.mat", {"D": squares[0], "options": {"conditionLabels": np.array(labels, dtype=object)}})
savemat(out / "stimuli.mat", {"D": squares[0], "stimuli": np.array([(x,) for x in labels], dtype=[("name", object)])})
savemat(out / "transposed.mat", {"betas": patterns, "conditions": np.array(labels[:3], dtype=object)})
np.savez(out / "short.npz", rdm=squares[0], stimuli=labels[:3])
for name, orders in [("attribute.h5", [labels]), ("attributes.h5", [labels, labels[::-1]])]:
    with h5py.File(out / name, "w") as file:
        for i, order in enumerate(orders):
            file.create_dataset(f"rdm{i}", data=squares[i]).attrs["labels"] = order
rsatoolbox.rdm.RDMs(
    triangles, rdm_descriptors={"subject": ["ann", "bob"]},
    pattern_descriptors={"image": ["1.jpg", "2.jpg", "3.jpg", "4.jpg"], "code": [7.0, 5, 3, 1], "animate": [1, 1, 0, 0]},
).save(str(out / "rsatoolbox.h5"), overwrite=True)
with h5py.File(out / "vast.h5", "w") as file:
    file.create_dataset("patterns", (20_000, 20_000), "f8", chunks=(100, 100), compression="gzip")[0, 0] = 1
