"""Stage 2 of inverse graphics in plain PyTorch, with the layers, loss and optimisers of cog4j's default."""

import torch
from torch import nn
from torch.nn import functional

BATCH, SIDE, CHANNELS, LATENTS = 64, 96, 32, 72


def block(inputs, outputs, size, stride):
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Network(nn.Module):
    def __init__(self, c=CHANNELS):
        super().__init__()
        self.convolutions = nn.Sequential(
            block(3, c, 7, 3), block(c, 2 * c, 3, 2), block(2 * c, 4 * c, 3, 2), block(4 * c, 4 * c, 3, 1), block(4 * c, 4 * c, 3, 1)
        )
        self.intrinsic = nn.Sequential(
            nn.Linear(32 * c, 12 * c), nn.BatchNorm1d(12 * c), nn.ReLU(inplace=True), nn.Linear(12 * c, LATENTS + 1)
        )
        self.extrinsic = nn.Linear(64 * c, 4)

    def forward(self, images):
        top = self.convolutions(images.float().mul_(4 / 255).sub_(4).permute(0, 3, 1, 2))
        return torch.cat([self.intrinsic(top.mean(3).flatten(1)), self.extrinsic(functional.avg_pool2d(top, 2).flatten(1))], 1)


def training_step():
    network = Network().to(memory_format=torch.channels_last)
    filters = [weight for weight in network.parameters() if weight.dim() == 4]
    others = [weight for weight in network.parameters() if weight.dim() != 4]
    adam = torch.optim.AdamW(others, lr=1e-3, weight_decay=0.05, fused=True)
    # PyTorch's Muon takes only matrices, so it gets views of the filters. It iterates in bfloat16.
    matrices = [weight.detach().permute(0, 2, 3, 1).flatten(1) for weight in filters]
    muon = torch.optim.Muon(matrices, lr=0.015, weight_decay=0.05)
    images = torch.randint(256, (10 * BATCH, SIDE, SIDE, 3), dtype=torch.uint8)
    targets, weights = torch.randn(10 * BATCH, LATENTS + 5), torch.rand(10 * BATCH, LATENTS + 5)

    def step():
        items = torch.randint(len(images), (BATCH,))
        outputs = network(images[items])
        presence = functional.binary_cross_entropy_with_logits(outputs[:, LATENTS], weights[items, LATENTS])
        network.zero_grad()
        (((outputs - targets[items]).square() * weights[items]).mean() + 0.1 * presence).backward()
        for matrix, weight in zip(matrices, filters):
            matrix.grad = weight.grad.permute(0, 2, 3, 1).flatten(1)
        adam.step()
        muon.step()

    return step


def inference():
    """Stage 2 alone, on an attended image and its mirror image."""
    network = Network().to(memory_format=torch.channels_last).eval()
    image = torch.randint(256, (1, SIDE, SIDE, 3), dtype=torch.uint8)

    @torch.inference_mode()
    def infer():
        return network(torch.cat([image, image.flip(2)])).mean(0).numpy()

    return infer
