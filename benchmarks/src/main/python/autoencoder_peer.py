"""cog4j's autoencoders in PyTorch, layer for layer, for sides that are powers of two from 64."""

import math

import torch
from torch import nn
from torch.nn import functional

BATCH, LATENTS, CHANNELS, HIDDEN, GRID = 32, 128, 64, 256, 4


def normed(convolution):
    return [convolution, nn.BatchNorm2d(CHANNELS), nn.ReLU(inplace=True)]


class Networks(nn.Module):
    def __init__(self, side):
        super().__init__()
        down, up = [], normed(nn.Identity())
        for level in range(int(math.log2(side // 4 // GRID))):
            down += normed(nn.Conv2d(CHANNELS if level else 48, CHANNELS, 3, 1, 1, bias=False))
            down += normed(nn.Conv2d(CHANNELS, CHANNELS, 2, 2, bias=False))
            up += normed(nn.ConvTranspose2d(CHANNELS, CHANNELS, 2, 2, bias=False))
            up += normed(nn.Conv2d(CHANNELS, CHANNELS, 3, 1, 1, bias=False))
        self.down, self.up = nn.Sequential(*down), nn.Sequential(*up, nn.Conv2d(CHANNELS, 48, 3, 1, 1))
        self.posterior = self.dense(GRID * GRID * CHANNELS, 2 * LATENTS)
        self.grid = self.dense(LATENTS, GRID * GRID * CHANNELS)

    @staticmethod
    def dense(inputs, outputs):
        layers = nn.Linear(inputs, HIDDEN), nn.BatchNorm1d(HIDDEN), nn.ReLU(inplace=True), nn.Linear(HIDDEN, outputs)
        return nn.Sequential(*layers)


def training_step(side, adversarial, layout):
    networks = Networks(side).to(memory_format=layout)
    judge = nn.Sequential(nn.Linear(2 * LATENTS, HIDDEN), nn.ReLU(inplace=True), nn.Linear(HIDDEN, 1))
    parameters = [*networks.parameters(), *(judge.parameters() if adversarial else [])]
    optimizer = torch.optim.Adam(parameters, lr=2e-3, betas=(0.5, 0.99), fused=True)
    # Already cut into patches, which cog4j does in every step.
    images = torch.randint(256, (10 * BATCH, side // 4, side // 4, 48), dtype=torch.uint8)

    def odds(z):
        return judge(torch.cat([z, (z * z - 1) / 2], 1))

    def game(z, log_deviation):
        real, fake = odds(torch.cat([torch.randn_like(z), z.detach()])).chunk(2)
        judge.requires_grad_(False)
        fooling = functional.softplus(-odds(z)).mean()
        judge.requires_grad_(True)
        telling = functional.softplus(-real).mean() + functional.softplus(fake).mean()
        return telling + fooling + log_deviation.abs().sum() * (0.2 / BATCH)

    def step():
        batch = images[torch.randint(len(images), (BATCH,))].float().mul_(4 / 255).sub_(2)
        x = batch.permute(0, 3, 1, 2).contiguous(memory_format=layout)
        mean, log_deviation = networks.posterior(networks.down(x).permute(0, 2, 3, 1).flatten(1)).chunk(2, 1)
        deviation = log_deviation.exp()
        z = mean + deviation * torch.randn_like(mean)
        grid = networks.grid(z).view(BATCH, GRID, GRID, CHANNELS).permute(0, 3, 1, 2).contiguous(memory_format=layout)
        error = functional.mse_loss(networks.up(grid), x, reduction="sum") / (16 * BATCH)
        if adversarial:
            prior = game(z, log_deviation)
        else:
            prior = ((mean * mean + deviation * deviation - 1) / 2 - log_deviation).sum() * (0.2 / BATCH)
        optimizer.zero_grad()
        (error + prior).backward()
        optimizer.step()

    return step
