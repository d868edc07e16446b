"""Saves the same variables as MATLAB files of version 5 (SciPy) and 7.3 (hdf5storage), for MatlabFilesTest.

With Octave's path as an argument, it also has Octave save version 7, and open the file that cog4j wrote.
"""
import subprocess
import sys
from pathlib import Path

import h5py
import hdf5storage
import numpy as np
from scipy.io import loadmat, savemat
from scipy.sparse import csc_array
from scipy.spatial.distance import squareform

out = Path(__file__).parent.parent / "resources/org/cog4j/core/data"
triangles = np.arange(1.0, 13).reshape(2, 6)
squares = np.array([squareform(row) for row in triangles])
labels = ["cat", "dog", "café", "猫"]


def cells(values):
    column = np.empty((len(values), 1), dtype=object)
    for i, value in enumerate(values):
        column[i, 0] = value
    return column


def column(values):
    return np.array(values, dtype=float)[:, None]


toolbox = np.array([(squares[i], f"hIT | BE | Session: {i + 1}", np.array([[0, 0, 1.0]])) for i in range(2)],
                   dtype=[("RDM", object), ("name", object), ("color", object)]).reshape(1, 1, 2)
second, first = np.triu_indices(4, 1)
order = [5, 0, 3, 1, 4, 2]
layouts = {
    "toolbox": {"RDMs": toolbox, "labels": cells(labels), "empty": np.zeros((0, 0))},
    "vectors": {"RDMs": triangles.T[None], "labels": cells(labels)},
    "cells": {"D": cells([squares[0].astype("u1"), squares[1].astype("f4")]), "labels": cells(labels)},
    "cosmo_rdm": {"dsm": {
        "samples": np.concatenate(triangles[:, order])[:, None],
        "sa": {"targets1": column(np.tile(first[order] + 1, 2)), "targets2": column(np.tile(second[order] + 1, 2)),
               "chunks": column([1] * 6 + [2] * 6)},
        "a": {"sdim": {"labels": cells(["targets1", "targets2"]).T, "values": cells([column([14, 11, 12, 13])] * 2).T}}}},
    "cosmo": {"ds": {
        "samples": np.arange(24.0).reshape(4, 6),
        "sa": {"targets": column([1, 2, 1, 2]), "chunks": column([1, 1, 2, 2]), "labels": cells(["a", "b", "a", "b"])},
        "fa": {"i": column(range(6)).T}, "a": {"vol": {"mat": np.eye(4)}}}},
    "responses": {"responsePatterns": {"IT": {"BE": np.arange(24.0).reshape(2, 2, 6).T}}},
}
for name, variables in layouts.items():
    savemat(out / f"{name}_5.mat", variables, do_compression=True)
    (out / f"{name}_73.mat").unlink(missing_ok=True)
    hdf5storage.savemat(str(out / f"{name}_73.mat"), variables, store_python_metadata=False,
                        compress_size_threshold=64)

savemat(out / "sparse_5.mat", {"ann": csc_array(squares[0]), "bob": squares[1], "labels": labels, "note": "😀",
                               "mask": csc_array(np.array([[False, True, True, False]]))})

# hdf5storage writes neither char matrices, sparse matrices nor objects.
for name, has_object in [("chars_73.mat", False), ("string_73.mat", True)]:
    (out / name).unlink(missing_ok=True)
    hdf5storage.savemat(str(out / name), {"bob": squares[1]}, store_python_metadata=False)
    with h5py.File(out / name, "a") as file:
        text = file.create_dataset("labels", data=np.array([[ord(c) for c in s.ljust(4)] for s in labels], "u2").T)
        text.attrs["MATLAB_class"] = np.bytes_("string" if has_object else "char")
        sparse = file.create_group("ann")
        sparse.attrs.update(MATLAB_class=np.bytes_("double"), MATLAB_sparse=np.uint64(4))
        columns, rows = np.nonzero(squares[0])
        sparse.update(data=squares[0][rows, columns], ir=rows.astype("u8"), jc=np.arange(0, 13, 3, dtype="u8"))

if (out / "cog4j_rdms.mat").exists():
    ours = loadmat(out / "cog4j_rdms.mat", simplify_cells=True)
    assert list(ours["labels"]) == labels and ours["RDMs"][1]["subject"] == "Zoë"
    assert np.array_equal(ours["RDMs"][1]["RDM"], squares[1])

if len(sys.argv) > 1:
    subprocess.run([sys.argv[1], "--eval", """
        load toolbox_5.mat; labels = char('cat', 'dog', 'café', '猫'); save -v7 octave_7.mat RDMs labels
        labels = ['a'; 'b'; 'c'; 'd']; save -v7 octave_letters.mat labels RDMs
        ours = load('cog4j_rdms.mat');
        assert(ours.RDMs(2).RDM, RDMs(2).RDM); assert(ours.RDMs(2).subject, 'Zoë'); assert(ours.labels{4}, '猫')
        """], cwd=out, check=True)
