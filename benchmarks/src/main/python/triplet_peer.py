"""SPoSE, VICE and the similarity matrix in plain PyTorch, in float32."""

import math
import sys
import time

import numpy as np
import torch

# Without this, VICE's published start makes PyTorch several times slower.
torch.set_flush_denormal(True)


def nll(x, trials):
    i, j, k = x.index_select(0, trials.T.reshape(-1)).view(3, len(trials), -1)
    return -torch.stack([(i * j).sum(1), (i * k).sum(1), (j * k).sum(1)]).log_softmax(0)[0].mean()


def spose(objects, dimensions):
    x = (0.1 + 0.01 * torch.randn(objects, dimensions)).requires_grad_()
    return [x], lambda batch: nll(x, batch) + 0.008 / objects * x.abs().sum() + 0.01 * (-x).relu().sum()


def vice(objects, dimensions, count, start):
    mu = (math.sqrt(2 / dimensions) * torch.randn(objects, dimensions)).requires_grad_()
    log_sigma = torch.full_like(mu, start).requires_grad_()

    def loss(batch):
        x = mu + log_sigma.exp() * torch.randn_like(mu)
        square = x * x
        # Both log densities, without the terms that have no gradient.
        complexity = -log_sigma.sum() - (2 * (-8 * square).exp() + 0.5 * (-0.5 * square).exp()).log().sum()
        return nll(x.relu(), batch) + complexity / count

    return [mu, log_sigma], loss


def train(parameters, loss, batches, rate, fused=None):
    """Returns the milliseconds that the steps took."""
    adam = torch.optim.Adam(parameters, fused=fused)
    start = time.perf_counter()
    for step, batch in enumerate(batches):
        adam.param_groups[0]["lr"] = rate(step)
        adam.zero_grad()
        loss(batch).backward()
        adam.step()
    return 1000 * (time.perf_counter() - start)


def epochs(folder, median, fused=None):
    """Times 600 steps after 100, and scales them to an epoch."""
    trials = torch.from_numpy(np.load(folder / "training.npy")).long()
    batches = trials.split(128)
    times = []
    for model in vice(1854, 100, len(trials), -math.sqrt(50)), spose(1854, 100):
        train(*model, batches[:100], lambda step: 0.001, bool(fused) or None)
        times.append(train(*model, batches[100:700], lambda step: 0.001, bool(fused) or None) / 600 * len(batches))
    return times


def schedule(folder, median):
    return [short_fit(folder), short_fit(folder)]


def short_fit(folder):
    torch.manual_seed(0)
    trials, held_out = (torch.from_numpy(np.load(folder / f"{n}.npy")).long() for n in ("training", "validation"))
    parameters, loss = vice(1854, 40, len(trials), -3.0)
    steps = 100 * math.ceil(len(trials) / 4096)
    batches = (batch for _ in range(100) for batch in trials[torch.randperm(len(trials))].split(4096))
    took = train(parameters, loss, batches, lambda step: 0.02 * min(1, 2 - 2 * step / steps))
    reached, rival = nll(parameters[0].detach().relu(), held_out).item(), float((folder / "nll.txt").read_text())
    print(f"validation NLL: PyTorch {reached:.4f}, cog4j {rival:.4f}", file=sys.stderr)
    assert rival < reached + 0.005, "cog4j did not reach the same likelihood"
    return took


def similarity(folder, median, tuned=None):
    x = torch.from_numpy(np.load(folder / "planted.npy")).float()

    def plain():
        """The softmax of the definition, for each pair once."""
        s = (x @ x.T).fill_diagonal_(1e4)
        r = torch.zeros_like(s)
        for i in range(1, len(s)):
            r[i, :i] = torch.stack(torch.broadcast_tensors(s[i, :i, None], s[i], s[:i])).softmax(0)[0].sum(1)
        return (r + r.T).div_(len(s) - 2).fill_diagonal_(1)

    def tabulated():
        """cog4j's method: each exponential is taken once, and blocks fit the cache."""
        s = x @ x.T
        e = (s - s.max()).exp().fill_diagonal_(math.inf)
        sums = torch.zeros_like(e)
        for i in range(1, len(e)):
            for j in range(0, i, 256):
                rows = slice(j, min(i, j + 256))
                sums[i, rows] = (e[rows] + e[i]).add_(e[i, rows, None]).reciprocal_().sum(1)
        r = e.fill_diagonal_(0) * sums / (len(e) - 2)
        return (r + r.T).fill_diagonal_(1)

    if tuned:
        return [median(1, tabulated)]
    start = time.perf_counter()
    plain()
    return [1000 * (time.perf_counter() - start)]
