"""OPPLE's scaffold alone in plain PyTorch, with the layers, alignment, warp and loss of OppleDesign.SMALL."""

import torch
from torch import nn
from torch.nn import functional

BATCH, SIDE, SLOTS, WIDTHS = 16, 32, 2, (8, 16, 32, 32)
FOCAL, CENTRE, PIXELS = SIDE / 2, (SIDE - 1) / 2, SIDE * SIDE


class UNet(nn.Module):
    def __init__(self, outputs):
        super().__init__()
        pairs = list(zip(WIDTHS, WIDTHS[1:]))
        self.first = nn.Conv2d(5, WIDTHS[0], 3, padding=1)
        self.down = nn.ModuleList(nn.Conv2d(fine, coarse, 3, 2, 1) for fine, coarse in pairs)
        self.residual = nn.ModuleList(nn.Conv2d(coarse, coarse, 3, padding=1) for _, coarse in pairs)
        self.enlarge = nn.ModuleList(nn.ConvTranspose2d(coarse, fine, 2, 2, bias=False) for fine, coarse in pairs)
        self.mix = nn.ModuleList(nn.Conv2d(fine, fine, 3, padding=1) for fine, _ in pairs)
        self.output = nn.Conv2d(WIDTHS[0], outputs, 1)

    def forward(self, x):
        skips = [self.first(x).relu_()]
        for down, residual in zip(self.down, self.residual):
            x = down(skips[-1]).relu_()
            skips.append(x + residual(x).relu_())
        x = skips.pop()
        for enlarge, mix in zip(reversed(self.enlarge), reversed(self.mix)):
            x = mix(enlarge(x) + skips.pop()).relu_()
        return self.output(x).contiguous().flatten(2)


def turned(x, y, angle):
    return x * angle.cos() - y * angle.sin(), x * angle.sin() + y * angle.cos()


@torch.no_grad()
def align(earlier, later, points, masks, motion):
    """Four Gauss-Newton steps for each slot's velocity. The frame and its slopes are sampled together."""
    source = torch.cat([earlier, *torch.gradient(earlier, dim=(3, 2))], 1)
    x, y, z = points.split(1, 1)
    right, forward, turn = motion
    x, y = turned(x, y, turn)
    x, y = x + right, y + forward
    shift_x, shift_y = torch.zeros(2, BATCH, SLOTS, 1)
    for _ in range(4):
        nearness = (y + shift_y).clamp_(min=0.05).reciprocal_()
        across, up = (x + shift_x) * nearness, z * nearness
        sampled = functional.grid_sample(source, torch.stack([across, -up], 3), align_corners=False)
        colours, per_column, per_row = sampled.split(3, 1)
        r = colours - later.flatten(2)[:, :, None]
        per_y = per_row * up[:, None] - per_column * across[:, None]
        scale = FOCAL * nearness
        weight = scale * masks * (1 + (r * r).sum(1) / 0.05**2).rsqrt_()
        twice = weight * scale
        xx, xy, yy, xr, yr = (
            ((a * b).sum(1) * w).sum(2, keepdim=True)
            for a, b, w in (
                (per_column, per_column, twice),
                (per_column, per_y, twice),
                (per_y, per_y, twice),
                (per_column, r, weight),
                (per_y, r, weight),
            )
        )
        xx, yy = xx + 0.1, yy + 0.1
        gain = 1.8 / (xx * yy - xy * xy)
        shift_x = (shift_x - gain * (yy * xr - xy * yr)).clamp(-0.3, 0.3)
        shift_y = (shift_y - gain * (xx * yr - xy * xr)).clamp(-0.3, 0.3)
    return turned(-shift_x, -shift_y, -turn)


def warp(colours, points, masks, velocity, motion):
    """Splats onto a canvas with a margin, into which all that lands outside is gathered."""
    x, y, z = points.split(1, 1)
    right, forward, turn = motion
    shift_x, shift_y = turned(*(functional.pad(v, (0, 0, 1, 0)) - u for v, u in zip(velocity, (right, forward))), -turn)
    x, y = turned(x, y, -turn)
    x, y = x + shift_x, y + shift_y
    scale = FOCAL / y.clamp(min=0.05)
    column, row = CENTRE + x * scale, CENTRE - z * scale
    weight = masks * (-(x * x + y * y + z * z).sqrt()).exp()
    thrown = torch.cat([colours.flatten(2)[:, :, None] * weight[:, None], weight[:, None], masks.detach()[:, None]], 1)
    left, top = column.detach().floor(), row.detach().floor()
    across, down = column - left, row - top
    line = SIDE + 4
    corner = ((top.clamp(-2, SIDE) + 2) * line + left.clamp(-2, SIDE) + 2).long().view(BATCH, 1, -1)
    sums = torch.zeros(BATCH, 5, line * line)
    for offset, share in (
        (0, (1 - across) * (1 - down)),
        (1, across * (1 - down)),
        (line, (1 - across) * down),
        (line + 1, across * down),
    ):
        sums.scatter_add_(2, (corner + offset).expand(-1, 5, -1), (thrown * share[:, None]).flatten(2))
    sums = sums.view(BATCH, 5, line, line)[:, :, 2:-2, 2:-2]
    return sums[:, :3] / (sums[:, 3:4] + 1e-22), sums[:, 4:].detach()


def training_step(layout):
    depth_network, mask_network = (UNet(outputs).to(memory_format=layout) for outputs in (1, SLOTS))
    parameters = [*depth_network.parameters(), *mask_network.parameters()]
    adam = torch.optim.Adam(parameters, lr=1e-6, fused=True)
    row, column = torch.meshgrid(*[torch.arange(SIDE) - CENTRE] * 2, indexing="ij")
    coordinates = (torch.stack([column, row]) / FOCAL).expand(BATCH, -1, -1, -1)
    rays = functional.normalize(torch.stack([column, torch.full_like(row, FOCAL), -row]).flatten(1), dim=0)
    frames = torch.randint(256, (3, 10 * BATCH, 3, SIDE, SIDE), dtype=torch.uint8)
    motions = 0.1 * torch.randn(2, 3, 10 * BATCH, 1, 1)

    def step():
        items = torch.randint(10 * BATCH, (BATCH,))
        first, second, third = frames[:, items] / 255
        between, following = motions[:, :, items]
        inputs = torch.cat([4 * (second - 0.45), coordinates], 1).contiguous(memory_format=layout)
        points = (0.3 + 6.9 * (depth_network(inputs) - 1).sigmoid()) * rays
        logits = mask_network(inputs)
        masks = functional.pad(logits, (0, 0, 1, 0), value=1).softmax(1)
        velocity = align(first, second, points, masks[:, 1:], between)
        warped, coverage = warp(second, points, masks, velocity, following)
        blurred = functional.interpolate(functional.avg_pool2d(second, 4), size=SIDE, mode="bilinear")
        predicted = torch.lerp(blurred, warped, 0.99 * coverage.clamp(max=1))
        adam.zero_grad()
        (50 * functional.l1_loss(predicted, third) + 1e-4 * logits.square().mean()).backward()
        nn.utils.clip_grad_norm_(parameters, 1, foreach=True)
        adam.step()

    return step
