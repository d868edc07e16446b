"""Makes two tiny random ResNets and what timm computes with them and with the real ResNet-18.

Run it from the `models` folder.
"""

import copy
import json
from pathlib import Path

import numpy as np
import timm
import torch
from safetensors.torch import save_file
from timm.models.resnet import BasicBlock, Bottleneck, ResNet

FOLDER = Path("src/test/resources/resnets")


def pixels(count, height, width, mean, std):
    """The images of Pictures.java, normalised."""
    i, y, x, c = np.indices((count, height, width, 3))
    values = (x * (3 + i) + y * (5 + 2 * c) + x * y // (7 + i) + 50 * c) % 256
    return torch.from_numpy(np.float32((values / 255 - mean) / std)).permute(0, 3, 1, 2)


def activations(model, images, wanted):
    seen = {}
    for name, module in model.named_modules():
        if wanted(name, module):
            module.register_forward_hook(lambda _, __, out, name=name: seen.update({name: out.flatten(1).clone()}))
    with torch.no_grad():
        model.eval()(images)
    return {name: values.contiguous() for name, values in seen.items()}


def computes_something(name, module):
    return name and not isinstance(module, torch.nn.Identity) and not name.startswith("global_pool.")


def reestimated(model, images):
    model = copy.deepcopy(model).train()
    for norm in (m for m in model.modules() if isinstance(m, torch.nn.BatchNorm2d)):
        norm.reset_running_stats()
        norm.momentum = None
    with torch.no_grad():
        for batch in images.split(20):
            model(batch)
    return {name: values for name, values in model.state_dict().items() if "running" in name}


def gradients(model, images):
    """PyTorch's gradients for timm's own parameters, taken by the chain rule to those of TunedNetwork.java."""
    model = copy.deepcopy(model).eval().double()
    modules, inputs, outputs = dict(model.named_modules()), {}, {}
    for name, module in modules.items():
        if isinstance(module, torch.nn.Conv2d):
            module.register_forward_hook(lambda _, x, y, name=name: (inputs.update({name: x[0].detach()}), outputs.update({name: y}), y.retain_grad())[2])
    features = model.forward_features(images.double()).mean((2, 3))
    scaled = (features - features.detach().mean(0)) * 4 / (features.detach().var(0).sum() + 1e-5).sqrt()
    head = torch.arange(features.shape[1] * 2.0).double().sin().reshape(-1, 2).requires_grad_()
    targets = (torch.arange(12.0).double() % 5 / 4).reshape(6, 2)
    torch.nn.functional.binary_cross_entropy_with_logits(scaled @ head, targets).backward()
    result = {"head.weight": head.grad}
    for name, x in inputs.items():
        weight, norm = modules[name].weight, modules[name.replace("conv", "bn").replace("sample.0", "sample.1")]
        gain = ((norm.running_var + 1e-5) / (x.var((0, 2, 3)).sum() * weight[0, 0].numel() + 1e-5)).sqrt()
        through_mean = outputs[name].grad.sum((0, 2, 3))[:, None] * x.mean((0, 2, 3))
        result[name + ".weight"] = (weight.grad - through_mean[:, :, None, None]).permute(2, 3, 1, 0) * gain
        result[name + ".shift"] = norm.bias.grad * norm.weight.detach()
    return {name: values.float().contiguous() for name, values in result.items()}


def tiny(name, block, depths, channels, **options):
    torch.manual_seed(0)
    model = ResNet(block, depths, num_classes=5, channels=channels, zero_init_last=False, **options)
    for norm in (m for m in model.modules() if isinstance(m, torch.nn.BatchNorm2d)):
        for values, low, high in [(norm.weight, 0.5, 1.5), (norm.bias, -0.2, 0.5), (norm.running_mean, -0.3, 0.3), (norm.running_var, 0.5, 2)]:
            values.data.uniform_(low, high)
    model.layer1[0].bn2.weight.data[0] = 0  # A scale of zero cannot be folded and unfolded naively.
    settings = {"input_size": [3, 18, 14], "mean": [0.4, 0.5, 0.6], "std": [0.3, 0.2, 0.25]}
    folder = FOLDER / name
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps({"architecture": "resnet18", "pretrained_cfg": settings}) + "\n")
    save_file(model.state_dict(), folder / "model.safetensors")
    images = pixels(2, 18, 14, settings["mean"], settings["std"])
    save_file(activations(model, images, computes_something), folder / "expected.safetensors")
    save_file(reestimated(model, pixels(40, 40, 36, settings["mean"], settings["std"])), folder / "statistics.safetensors")
    save_file(gradients(model, pixels(6, 40, 36, settings["mean"], settings["std"])), folder / "gradients.safetensors")


tiny("basic", BasicBlock, (1, 2, 1, 1), (4, 6, 8, 8))
tiny("bottleneck", Bottleneck, (1, 1, 2, 1), (2, 2, 4, 4))

real = timm.create_model("resnet18.a1_in1k", pretrained=True)
images = pixels(2, 224, 224, real.pretrained_cfg["mean"], real.pretrained_cfg["std"])
save_file(activations(real, images, lambda name, _: name in ("global_pool", "fc")), FOLDER / "resnet18-expected.safetensors")
