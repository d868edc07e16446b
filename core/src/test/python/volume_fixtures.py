"""Saves small volumes with nibabel and NumPy, and the affines that nibabel reads back, for org.cog4j.core.volume."""
import json
from pathlib import Path

import nibabel as nib
import numpy as np
from nibabel.eulerangles import euler2mat

out = Path(__file__).parent.parent / "resources/org/cog4j/core/volume"
out.mkdir(parents=True, exist_ok=True)

values = np.arange(120).reshape(2, 3, 4, 5)
oblique = nib.affines.from_matvec(euler2mat(0.3, -0.2, 0.1) @ np.diag([2, 2.5, -3]), [-90, 12.5, 7])
affines = {}


def save(name, kind, order="<", version=nib.Nifti1Image, data=values, sform=4, qform=0, scale=None, affine=oblique):
    image = version(data.astype(kind), None, version.header_class(endianness=order), dtype=kind)
    image.header.set_qform(affine if not sform else np.eye(4), qform)
    image.header.set_sform(affine, sform)
    image.header.extensions.append(nib.nifti1.Nifti1Extension("comment", b"moves the voxels back"))
    if scale:
        image.header.set_slope_inter(*scale)
    image.to_filename(out / name)
    loaded = nib.load(out / name)
    assert np.array_equal(loaded.get_fdata().ravel(), values.ravel())
    affines[name] = loaded.affine.tolist()


for i, kind in enumerate("u1 i1 i2 u2 i4 u4 i8 u8 f4 f8".split()):
    save(f"{kind}.nii.gz", kind, "<>"[i % 2], [nib.Nifti1Image, nib.Nifti2Image][i // 2 % 2], qform=1)
save("scaled.nii", "i2", ">", data=values * 4 - 12, scale=(0.25, 3))
save("qform.nii", "f4", sform=0, qform=1)
save("qform_half_turn.nii.gz", "f4", version=nib.Nifti2Image, sform=0, qform=1, affine=np.diag([-2.0, 2, 2, 1]))
save("unplaced.nii.gz", "f4", sform=0)
save("afni.nii.gz", "f4", data=values.reshape(2, 3, 4, 1, 5))
np.save(out / "fortran.npy", np.asfortranarray(values, dtype="f4"))
(out / "affines.json").write_text(json.dumps(affines) + "\n")
