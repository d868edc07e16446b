"""Writes the reference fits of RegressionTest, from scikit-learn and SciPy."""

import json
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression, QuantileRegressor, Ridge, RidgeCV
from sklearn.preprocessing import StandardScaler

PENALTY = 0.05
random = np.random.default_rng(1)


def logistic(x, classes, items, weights=None):
    model = LogisticRegression(C=1 / (items * PENALTY), solver="newton-cg", tol=1e-12, max_iter=1000)
    return model.fit(x, classes, sample_weight=weights)


def penalised_lad(x, y, new):
    """Solves the dual: a box-constrained quadratic with one equality."""
    centre = np.median(y)
    distances = np.abs(y - centre)
    spread = np.median(distances[distances > 0])
    t, n = (y - centre) / spread, len(y)
    k = x @ x.T / (n * PENALTY)
    dual = minimize(lambda a: (a @ k @ a / 2 - a @ t, k @ a - t), np.zeros(n), jac=True, method="SLSQP", tol=1e-13,
                    bounds=[(-1, 1)] * n, constraints={"type": "eq", "fun": np.sum}, options={"maxiter": 1000})
    w = x.T @ dual.x / (n * PENALTY)
    return (new @ w + np.median(t - x @ w))[:, None] * spread + centre


def case(items, channels):
    hidden = random.normal(size=(items + 4, 3))
    raw = hidden @ random.normal(size=(3, channels)) + 0.5 * random.normal(size=(items + 4, channels))
    raw = (raw * random.uniform(1, 20, channels) + 30).round(1)
    raw[:, 1] = 7
    y = (hidden[:items, :2] + [0.2, 1] * random.standard_t(3, (items, 2)) + 5).round(2)
    classes = (hidden[:items] + 0.7 * random.normal(size=(items, 3))).argmax(1)
    soft = (1 / (1 + np.exp(5 - y[:, 0]))).round(2)
    scaler = StandardScaler().fit(raw[:items])
    x, new = scaler.transform(raw[:items]), scaler.transform(raw[items:])
    doubled = logistic(np.r_[x, x], np.repeat([1, 0], items), items, np.r_[soft, 1 - soft])
    result = {
        "x": raw[:items], "new": raw[items:], "y": y, "soft": soft[:, None],
        "two": (classes == 0)[:, None] * 1, "three": np.eye(3, dtype=int)[classes],
        "ridge": Ridge(alpha=items * PENALTY).fit(x, y).predict(new),
        "logistic two": logistic(x, classes == 0, items).predict_proba(new)[:, 1:],
        "logistic three": logistic(x, classes, items).predict_proba(new),
        "logistic soft": doubled.predict_proba(new)[:, 1:],
    }
    if items < channels:
        grid = (channels - 1) * 10 ** (np.arange(-12, 7) / 2)
        result["left-out penalties"] = [RidgeCV(grid, alpha_per_target=True).fit(x, y).alpha_ / items]
        result["lad"] = np.hstack([penalised_lad(x, column, new) for column in y.T])
    else:
        fits = [QuantileRegressor(alpha=0).fit(x, column) for column in y.T]
        result["lad errors"] = [[np.abs(fit.predict(x) - column).mean() for fit, column in zip(fits, y.T)]]
    return {name: np.asarray(value).tolist() for name, value in result.items()}


file = Path(__file__).parents[1] / "resources/org/cog4j/core/regression/reference.json"
file.write_text(json.dumps({"tall": case(310, 5), "wide": case(24, 40)}, separators=(",", ":")) + "\n")
