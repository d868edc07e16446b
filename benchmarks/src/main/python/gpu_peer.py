"""Eager PyTorch's side of the GPU benchmarks.

`gpu_peer.py prepare FOLDER` saves a random ResNet-18, with a batch and its logits. `gpu_peer.py float32` or `tf32`
prints a line of milliseconds, each for whichever memory format is quicker.
"""

import copy
import itertools
import sys
from functools import partial
from pathlib import Path

import torch
import torchvision
from peers import median, training_network
from safetensors.torch import save_file
from torch import nn
from torch.fx.experimental.optimization import fuse

STEPS_BETWEEN_WAITS = 64


def host_batch(count, side, layout):
    """Already pinned and in the right layout, as a DataLoader's workers could leave it."""
    return torch.randn(count, 3, side, side).contiguous(memory_format=layout).pin_memory()


def training(network, loss, layout):
    network = network.to("cuda", memory_format=layout)
    optimizer = torch.optim.Adam(network.parameters(), 1e-6, fused=True)
    images = host_batch(32, 64, layout)

    def steps():
        for _ in range(STEPS_BETWEEN_WAITS):
            x = images.to("cuda", non_blocking=True)
            optimizer.zero_grad()
            loss(network(x), x).backward()
            optimizer.step()
        torch.cuda.synchronize()

    return median(0.5, steps) / STEPS_BETWEEN_WAITS


def classifier(layout):
    classes = (torch.arange(32) % 10).pin_memory()

    def loss(logits, _):
        return nn.functional.cross_entropy(logits, classes.to("cuda", non_blocking=True))

    return training(training_network(), loss, layout)


def autoencoder(layout):
    layers = []
    for inputs, outputs in itertools.pairwise([3, 32, 64, 128, 64, 32]):
        kind = nn.Conv2d if outputs > inputs else nn.ConvTranspose2d
        layers += [kind(inputs, outputs, 4, 2, 1), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]
    return training(nn.Sequential(*layers, nn.ConvTranspose2d(32, 3, 4, 2, 1)), nn.functional.mse_loss, layout)


def inference(network, count, place, layout):
    network = copy.deepcopy(network).to("cuda", memory_format=layout)
    images = host_batch(count, 224, layout).to(place)
    with torch.inference_mode():
        return median(0.25, lambda: network(images.to("cuda", non_blocking=True)).cpu())


def prepare(resnet, folder):
    images = torch.randn(16, 3, 224, 224)
    save_file(resnet.state_dict(), folder / "resnet18.safetensors")
    save_file({"images": images.permute(0, 2, 3, 1).contiguous(), "logits": resnet(images)}, folder / "batch.safetensors")
    return [0]


def time_all(resnet, precision):
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = precision == "tf32"
    folded = fuse(resnet)
    jobs = [classifier, autoencoder] + [partial(inference, folded, n, place) for place in ("cpu", "cuda") for n in (16, 128)]
    return [min(job(torch.contiguous_format), job(torch.channels_last)) for job in jobs]


if __name__ == "__main__":
    torch.manual_seed(0)
    model = torchvision.models.resnet18().eval().requires_grad_(False)
    print(*(prepare(model, Path(sys.argv[2])) if sys.argv[1] == "prepare" else time_all(model, sys.argv[1])))
