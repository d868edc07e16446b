"""Writes the files that SafetensorsTest reads, with Python's safetensors."""

from pathlib import Path

import torch
from safetensors.torch import save_file

folder = Path(__file__).parent.parent / "resources/org/cog4j/core/safetensors"

edges = [0.0, -0.0, 1.5, -2.0**-24, 2.0**-14, 57344.0, float("inf"), float("nan")]
arrays = {t: torch.tensor(edges).reshape(2, 4).to(getattr(torch, t)) for t in ["float16", "bfloat16", "float32", "float64"]}
for bits in [8, 16, 32, 64]:
    arrays[f"int{bits}"] = torch.tensor([-(2 ** (bits - 1)), 7], dtype=getattr(torch, f"int{bits}"))
    arrays[f"uint{bits}"] = torch.tensor([2 ** (bits - 1), 7], dtype=getattr(torch, f"uint{bits}"))
arrays["bool"] = torch.tensor([True, False])
arrays["scalar"] = torch.tensor(1234)
arrays["empty"] = torch.zeros(3, 0)
save_file(arrays, folder / "types.safetensors", metadata={"note": 'Größe "1"'})

save_file({"a": torch.tensor([[1.0, 2.0, 3.0]]), "b": torch.tensor(-4.0)}, folder / "plain.safetensors", metadata={"k": "v"})
