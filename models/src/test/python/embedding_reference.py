"""Writes each embedding's loss, its gradients and the parameters after five steps of Adam, as PyTorch has them."""

import json
from pathlib import Path

import torch
from torch.distributions import Normal

torch.set_default_dtype(torch.float64)
torch.manual_seed(0)
M, D, N, FEATURES = 6, 9, 12, 3
trials = torch.stack([torch.randperm(M)[:3] for _ in range(N)])
noise = torch.randn(M, D).round(decimals=3)
design = torch.cat([torch.randn(M, FEATURES).round(decimals=3), torch.ones(M, 1)], 1)


def nll(x):
    i, j, k = x[trials.T]
    similarities = torch.stack([(i * j).sum(1), (i * k).sum(1), (j * k).sum(1)], 1)
    return torch.nn.functional.cross_entropy(similarities, torch.zeros(N, dtype=torch.long))


def spose(x):
    return nll(x), 0.2 / M * x.abs().sum() + 0.01 * (-x).relu().sum()


def vice(mu, logSigma):
    x = mu + logSigma.exp() * noise
    prior = 0.6 * Normal(0, 0.25).log_prob(x).exp() + 0.4 * Normal(0, 1).log_prob(x).exp()
    return nll(x.relu()), 0.7 * (Normal(mu, logSigma.exp()).log_prob(x) - prior.log()).sum() / N


def guided(w, z):
    x = (design @ w + z).relu()
    return nll(x), (2 * w[:-1].square().sum() + 5 * z.square().sum() + 0.5 * x.sum()) / N


def run(loss, **start):
    parameters = {name: value.round(decimals=3).requires_grad_() for name, value in start.items()}
    flat = lambda values: [round(value, 7) for value in values.flatten().tolist()]
    result = {name: {"start": flat(value)} for name, value in parameters.items()}
    adam = torch.optim.Adam(parameters.values(), 0.02)
    for step in range(5):
        adam.zero_grad()
        likelihood, penalty = loss(**parameters)
        (likelihood + penalty).backward()
        if step == 0:
            result |= {"nll": likelihood.item(), "penalty": penalty.item()}
            for name, value in parameters.items():
                result[name]["gradient"] = flat(value.grad)
        adam.step()
    for name, value in parameters.items():
        result[name]["end"] = flat(value)
    return result


reference = {
    "trials": trials.tolist(),
    "noise": noise.flatten().tolist(),
    "design": design.flatten().tolist(),
    "spose": run(spose, x=0.7 * torch.randn(M, D)),
    "vice": run(vice, mu=0.7 * torch.randn(M, D), logSigma=torch.rand(M, D) - 2),
    "guided": run(guided, w=0.3 * torch.randn(FEATURES + 1, D), z=0.5 * torch.randn(M, D)),
}
(Path(__file__).parents[1] / "resources/org/cog4j/models/embedding/pytorch.json").write_text(json.dumps(reference) + "\n")
