"""Writes a small face model in the layouts of Basel 2009 and 2017, with SciPy's own blend as a reference.

The face is a 9 x 9 grid, 160 mm wide, with a nose at vertex 40. Run from the module's folder.
"""

from pathlib import Path

import h5py
import numpy as np
import scipy.io
import scipy.sparse as sp
from scipy.sparse.linalg import spsolve

OUT = Path("src/test/resources/org/cog4j/stimuli/morphable")


def model(side, count):
    rng = np.random.default_rng(1)
    x, y = np.meshgrid(np.linspace(-80, 80, side), np.linspace(-80, 80, side))
    z = 70 - (x**2 + y**2) / 160 + 30 * np.exp(-(x**2 + y**2) / 200)
    shape = np.stack([x + 2, y - 10, z], -1).ravel()
    a = np.arange(side * side).reshape(side, side)[:-1, :-1].ravel()
    triangles = np.r_[np.c_[a, a + 1, a + side + 1], np.c_[a, a + side + 1, a + side]]
    colour = np.tile([0.8, 0.6, 0.5], side * side)
    basis = [np.linalg.qr(rng.normal(size=(shape.size, count)))[0] for _ in range(2)]
    return shape, colour, basis, 30 / np.arange(1, count + 1), 0.5 / np.arange(1, count + 1), triangles


def blending(triangles, vertices):
    """Each of four bands keeps its own edges, and weakly its own positions."""
    edges = np.r_[triangles[:, :2], triangles[:, 1:]]
    rows = np.arange(len(edges))
    d = sp.csr_matrix((np.r_[rows * 0 + 1.0, rows * 0 - 1.0], (np.r_[rows, rows], edges.T.ravel())))
    band = np.arange(vertices) * 4 // vertices
    parts = [d.T @ sp.diags(1.0 * (band[edges[:, 0]] == r)) @ d + sp.diags(0.1 * (band == r)) for r in range(4)]
    return sp.csc_matrix(sum(parts)), sp.hstack(parts).tocsc()


def basel2009(side, count):
    shape, colour, basis, shape_sd, colour_sd, triangles = model(side, count)
    column = lambda values: np.float32(values)[:, None]
    mm, mb = blending(triangles, side * side)
    return dict(
        shapeMU=column(1000 * shape), shapePC=np.float32(basis[0]), shapeEV=column(1000 * shape_sd),
        texMU=column(255 * colour), texPC=np.float32(basis[1]), texEV=column(255 * colour_sd),
        tl=triangles[:, ::-1] + 1.0, segMM=mm, segMB=mb,
    )


def basel2017(file, side, count):
    shape, colour, basis, shape_sd, colour_sd, triangles = model(side, count)
    with h5py.File(file, "w") as f:
        for name, mean, pcs, sd in [
            ("shape", shape, basis[0], shape_sd),
            ("color", colour, basis[1], colour_sd),
            ("expression", 0 * shape, basis[1], shape_sd),
        ]:
            f[name + "/model/mean"] = np.float32(mean)
            f[name + "/model/pcaBasis"] = np.float32(pcs)
            f[name + "/model/pcaVariance"] = np.float32(sd**2)
            f[name + "/model/noiseVariance"] = np.float32(0)
            f[name + "/representer/cells"] = np.uint32(triangles.T)
        f["metadata/landmarks/json"] = np.array([b"[]"])


if __name__ == "__main__":
    OUT.mkdir(parents=True, exist_ok=True)
    basel2017(OUT / "basel2017.h5", 9, 3)
    variables = basel2009(9, 3)
    mm, mb, rows = variables["segMM"], variables["segMB"], sp.diags(1.0 + np.arange(81) % 3)
    for name, changes in dict(
        basel2009={},
        asymmetric=dict(segMM=rows @ mm, segMB=rows @ mb),
        shrinking=dict(segMM=2 * mm),
        vast=dict(segMM=sp.csc_matrix(([2.0], ([53489], [7])), shape=(53490, 53490))),
    ).items():
        scipy.io.savemat(OUT / f"{name}.mat", variables | changes, do_compression=True)

    shape, colour, basis, shape_sd, colour_sd, _ = model(9, 3)
    shape = (shape.reshape(-1, 3) + [-2, 14, 31]).ravel()
    whole, regional = np.array([1, -2, 0.5]), np.linspace(-1, 1.2, 12).reshape(3, 4)
    expected = {}
    for name, mean, modes in [("positions", shape, basis[0] * shape_sd), ("colours", colour, basis[1] * colour_sd)]:
        stacked = (mean[:, None] + modes @ regional).T.reshape(-1, 3)
        expected["whole_" + name] = mean + modes @ whole
        expected["regional_" + name] = spsolve(mm, mb @ stacked).ravel()
    np.savez(OUT / "expected.npz", **expected)
