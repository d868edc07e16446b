"""Prints the coefficients of OddRational.java: x·P(x²)/Q(x²), fitted for the least relative error up to a limit."""

import numpy as np
from scipy.special import erf


def fit(function, limit, terms_above, terms_below):
    x = limit * np.sin(np.linspace(1e-4, np.pi / 2, 4000))
    target = function(x) / x
    powers = ((x / limit) ** 2)[:, None] ** np.arange(max(terms_above, terms_below))
    system = np.hstack([powers[:, :terms_above], -target[:, None] * powers[:, 1:terms_below]])
    below = np.ones_like(x)
    for _ in range(30):
        weights = 1 / (target * below)
        solution = np.linalg.lstsq(system * weights[:, None], target * weights, rcond=1e-18)[0]
        p, q = solution[:terms_above], np.r_[1, solution[terms_above:]]
        below = powers[:, :terms_below] @ q
    return [np.float32(c / limit ** (2.0 * np.arange(len(c)))) for c in (p, q)]


for function, limit, terms in [(erf, 4, 6), (np.tanh, 9, 5)]:
    for coefficients in fit(function, limit, terms, terms):
        print(", ".join(str(c) + "f" for c in coefficients))
