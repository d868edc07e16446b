"""Exports tiny random networks from PyTorch, with what it computes. Run it from the module's folder."""

from pathlib import Path

import numpy as np
import onnx
import torch
from safetensors.torch import save_file
from torch import nn

FOLDER = Path("src/test/resources")
MEAN, STD = torch.tensor([0.485, 0.456, 0.406]), torch.tensor([0.229, 0.224, 0.225])


class Dense(nn.Module):
    """A DenseNet in miniature."""

    def __init__(self):
        super().__init__()
        self.stem = nn.Sequential(nn.Conv2d(3, 16, 3), nn.ReLU(), nn.MaxPool2d(2))
        self.grow = nn.Conv2d(16, 4, 3, padding=1)
        self.classifier = nn.Linear(20, 5)

    def pooled(self, x):
        x = self.stem(x)
        return torch.cat([x, self.grow(x)], 1).relu().mean((2, 3))

    def forward(self, x):
        return self.classifier(self.pooled(x))


class Tower(nn.Module):
    """CLIP's vision tower in miniature. Like the original, it puts the tokens before the batch."""

    def __init__(self):
        super().__init__()
        self.patches = nn.Conv2d(3, 8, 4, 4)
        self.attention = nn.MultiheadAttention(8, 2)
        self.projection = nn.Linear(8, 6, bias=False)

    def tokens(self, x):
        return self.patches(x).flatten(2).permute(2, 0, 1).tanh()

    def forward(self, x):
        x = self.tokens(x)
        return self.projection((x + self.attention(x, x, x, need_weights=False)[0])[0])


class Wrapped(nn.Module):
    def __init__(self, network, call):
        super().__init__()
        self.network, self.call = network, call

    def forward(self, *inputs):
        return self.call(self.network, *inputs)


def export(name, model, *inputs, dynamic=None, external=False):
    program = torch.onnx.export(model.eval(), inputs, output_names=["output"], dynamic_shapes=dynamic)
    proto = program.model_proto
    for part in [*proto.graph.node, *proto.graph.value_info, *proto.graph.input, *proto.graph.output, proto.graph]:
        del part.metadata_props[:]  # They hold stack traces with local paths.
    (FOLDER / f"{name}.onnx.data").unlink(missing_ok=True)
    onnx.save(proto, FOLDER / f"{name}.onnx", save_as_external_data=external, location=f"{name}.onnx.data")


torch.manual_seed(0)
FOLDER.mkdir(parents=True, exist_ok=True)
i, y, x, c = np.indices((5, 12, 16, 3))
pixels = torch.tensor((x * (3 + i) + y * (5 + 2 * c) + 50 * c) % 256 / 255).float()
images = ((pixels - MEAN) / STD).permute(0, 3, 1, 2).contiguous()
dense, tower, free = Dense(), Tower(), torch.export.Dim.DYNAMIC

export("dynamic", dense, images, dynamic=[{0: free, 2: free, 3: free}], external=True)
export("batch-of-1", dense, images[:1])
export("batch-of-3", dense, images[:3])
export("blue-first-channels-last", Wrapped(dense, lambda net, x: net(x.flip(3).permute(0, 3, 1, 2))), pixels[:1])
export("tower", tower, images, dynamic=[{0: free}])
export("tower-of-2", tower, images[:2])
export("two-inputs", Wrapped(dense, lambda net, x, text: net(x) + text), images[:1], torch.zeros(1, 5))

with torch.no_grad():
    expected = {
        "logits": dense(images),
        "pooled": dense.pooled(images),
        "stem": dense.stem(images),
        "stemOnGrid": nn.functional.adaptive_avg_pool2d(dense.stem(images), 2),
        "embedding": tower(images),
        "tokens": tower.tokens(images).transpose(0, 1),
    }
save_file({name: values.flatten(1).contiguous() for name, values in expected.items()}, FOLDER / "expected.safetensors")
