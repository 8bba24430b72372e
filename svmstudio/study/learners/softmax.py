"""From a logistic model's values to probabilities."""

import numpy as np

from svmstudio.engine.arrays import Floats


def probabilities(values: Floats) -> Floats:
    """Return rows × classes, by softmax. One column of values is the second class's, against 0 for the first."""
    return np.exp(log_probabilities(values))


def log_probabilities(values: Floats) -> Floats:
    if values.shape[1] == 1:
        return -np.logaddexp(0.0, values * (1.0, -1.0))
    values = values - values.max(axis=1, keepdims=True)
    return values - np.log(np.exp(values).sum(axis=1, keepdims=True))
