"""Prints the reference values of InterpretationTest: Grad-CAM and activation maximisation in PyTorch.

Run it from the `models` folder.
"""

import numpy as np
import torch
from safetensors.torch import load_file
from timm.models.resnet import BasicBlock, ResNet

SIDE, LATENTS = 96, 3
model = ResNet(BasicBlock, (1, 2, 1, 1), num_classes=5, channels=(4, 6, 8, 8)).eval().double()
model.load_state_dict(load_file("src/test/resources/resnets/basic/model.safetensors"))
mean, std = torch.tensor([0.4, 0.5, 0.6]), torch.tensor([0.3, 0.2, 0.25])
weights = torch.arange(1.0, 17).double().sin().reshape(2, 8)
intercepts = torch.tensor([3.0, 4.0])
maps = {}
for name in ("layer3", "layer4"):
    getattr(model, name).register_forward_hook(lambda _, __, out, name=name: maps.update({name: out}))


def dimensions(pixels):
    features = model.forward_features(((pixels - mean) / std).permute(0, 3, 1, 2)).mean((2, 3))
    return (features @ weights.T + intercepts).relu()


y, x, c = np.indices((64, SIDE, 3))
picture = torch.from_numpy((x * x // 9 + y * (5 + 2 * c) + x * y // 7) % 256 / 255)[None]
for name, d in (("layer4", 0), ("layer3", 1)):
    value = dimensions(picture)[0, d]
    (gradient,) = torch.autograd.grad(value, maps[name])
    heat = (gradient.mean((2, 3), keepdim=True) * maps[name]).sum(1)[0].relu()
    print(name, value.item(), (heat / heat.max()).detach().numpy().round(5).tolist())

basis = torch.arange(LATENTS * SIDE * 64 * 3.0).double().mul(0.37).sin().reshape(LATENTS, -1)
z = torch.zeros(1, LATENTS, dtype=torch.double, requires_grad=True)
adam = torch.optim.Adam([z], 0.05)
for step in range(11):
    values = dimensions(((z @ basis).reshape(1, 64, SIDE, 3) * 0.3 + picture).clamp(0, 1))[0]
    if step in (0, 10):
        print("step", step, values[1].item())
    adam.zero_grad()
    (-0.1 * values[1] - values.log_softmax(0)[1]).backward()
    adam.step()
