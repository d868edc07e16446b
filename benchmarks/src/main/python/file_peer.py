"""How Python's usual library reads and writes each format, by a file's last extension."""

import h5py
import nibabel
import numpy as np
import pandas
import scipy.io


def read_hdf5(file):
    with h5py.File(file) as contents:
        return contents["measurements"][()]


def write_hdf5(file, values):
    with h5py.File(file, "w") as contents:
        contents["measurements"] = values


def read_nifti(file):
    return np.asarray(nibabel.load(file, mmap=False).dataobj)


def write_nifti(file, values):
    nibabel.Nifti1Image(values, np.eye(4)).to_filename(file)


READERS = {
    ".csv": lambda file: pandas.read_csv(file, header=None),
    ".npy": np.load,
    ".mat": lambda file: scipy.io.loadmat(file)["patterns"],
    ".h5": read_hdf5,
    ".nii": read_nifti,
    ".gz": read_nifti,
}
WRITERS = {
    ".csv": lambda file, table: table.to_csv(file, header=False, index=False),
    ".npy": np.save,
    ".mat": lambda file, values: scipy.io.savemat(file, {"patterns": values}),
    ".h5": write_hdf5,
    ".nii": write_nifti,
    ".gz": write_nifti,
}
