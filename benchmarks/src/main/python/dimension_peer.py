"""The jobs of DimensionJobs.java in PyTorch, in single precision and in blocks that fit the cache."""

import math

import timm
import torch


def embedding(objects, dimensions):
    return (2 * torch.rand(objects, dimensions) - 1).relu()


def match(reference, candidate):
    r = torch.corrcoef(torch.cat([reference, candidate], 1).T)[: reference.shape[1], reference.shape[1] :].numpy()
    for dimension in reference.sum(0).argsort(descending=True).tolist():
        r[:, r[dimension].argmax()] = -2


def similarities(x, upper):
    e = (x @ x.T).exp().fill_diagonal_(math.inf)
    sums = torch.zeros_like(e)
    for i in range(0, len(e), 8):
        rows = e[i : i + 8]
        sums[i : i + 8, i:] = (rows[:, None] + e[i:]).add_(rows[:, i:, None]).reciprocal_().sum(2)
    return e[upper] * sums[upper] / (len(e) - 2)


def cumulative(reference, candidate):
    upper = tuple(torch.triu_indices(len(reference), len(reference), 1))
    whole, order = similarities(reference, upper), candidate.sum(0).argsort(descending=True)
    parts = (similarities(candidate[:, order[: d + 1]], upper) for d in range(len(order)))
    return [torch.corrcoef(torch.stack([whole, part]))[0, 1] for part in parts]


def jackknife(x, trials):
    def probability(second, third):
        return 1 / (1 + second.exp() + third.exp())

    def decisive(block):
        a, b, odd = x[block.T]
        second, third = a * (odd - b), b * (odd - a)
        sums = second.sum(1, keepdim=True), third.sum(1, keepdim=True)
        return (probability(*sums) - probability(sums[0] - second, sums[1] - third)).abs().argmax(1)

    return torch.cat([decisive(block) for block in trials.split(4096)]).bincount()


def grad_cam(network, weights, image):
    with torch.no_grad():
        maps = network.forward_features(image)
    (gradient,) = torch.autograd.grad((maps.requires_grad_().mean((2, 3)) @ weights).relu()[0, 0], maps)
    heat = (gradient.mean((2, 3), keepdim=True) * maps).sum(1).relu()
    return heat / heat.max()


def times(model, median):
    people, machine, small = embedding(1854, 49), embedding(1854, 70), (embedding(300, 20), embedding(300, 30))
    trials = torch.randint(1854, (100_000, 3))
    network = timm.create_model(model, pretrained=True).eval().to(memory_format=torch.channels_last)
    weights, image = embedding(512, 70), torch.rand(1, 3, 224, 224).to(memory_format=torch.channels_last)
    return [
        median(2, lambda: match(people, machine)),
        median(2, lambda: cumulative(*small)),
        median(2, lambda: jackknife(machine, trials)),
        median(2, lambda: grad_cam(network, weights, image)),
    ]
