"""Prints the reference values of LayoutScoreTest, from scikit-learn and SciPy."""

import numpy as np
from scipy.stats import pearsonr
from sklearn.metrics import adjusted_rand_score, jaccard_score, mean_absolute_error

y, x = np.mgrid[:20, :30]
truth = np.where(y < 6, 0, 1 + x // 10).ravel()
predicted = np.where((y < 4) | (x * y % 11 == 3), 0, 1 + (x + y // 2) // 9 % 4).ravel()
print(adjusted_rand_score(truth[truth > 0], predicted[truth > 0]))
print([jaccard_score(truth == k, predicted == k) for k in (1, 2, 3)])
print([jaccard_score(truth == 3, predicted == 4)])

depth = (1 + x / 8 + y / 16).ravel()
inferred = (2 + (x * y % 7) / 4 + x / 16).ravel()
print(pearsonr(depth, inferred).statistic, mean_absolute_error(depth, inferred))
