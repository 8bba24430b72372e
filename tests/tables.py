"""Datasets made by hand, for the tests of preparation, scoring and tuning."""

import numpy as np
import pandas as pd

from svmstudio.engine.kernels import Kernel
from svmstudio.engine.problems import Settings
from svmstudio.study.dataset import Dataset, Feature
from svmstudio.study.learning.method import Method
from svmstudio.study.learning.preparation import Plan

TOWNS = ("Évry", "Lyon", "Nice")


def numeric(X, y=None, task="classify"):
    features = tuple(Feature(f"x{k}") for k in range(X.shape[1]))
    if y is None:
        return Dataset(X, features, "detect")
    if task == "regress":
        return Dataset(X, features, task, np.asarray(y, float), target="y")
    classes, labels = np.unique(y, return_inverse=True)
    return Dataset(X, features, task, labels, tuple(classes.tolist()), "y")


def blobs(count=120, classes=2, seed=0):
    """Overlapping classes, in columns of very different units."""
    rng = np.random.default_rng(seed)
    y = np.arange(count) % classes
    X = rng.normal(size=(count, 3)) + np.column_stack([y, y % 2, 0 * y]) * 1.5
    return numeric(X * (1, 1000, 0.01) + (0, 5e4, 3), y)


def wave(count=120, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.uniform(-2, 2, (count, 2))
    return numeric(X, 2e5 + 3e4 * (np.sin(2 * X[:, 0]) + rng.normal(0, 0.2, count)), "regress")


def customers(count=90, seed=0):
    """Return a table with a category, a date and gaps, as a dataset and as a DataFrame."""
    rng = np.random.default_rng(seed)
    age, town, day = rng.normal(40, 12, count), rng.choice(3, count, p=(0.2, 0.5, 0.3)), rng.integers(0, 9000, count)
    y = (age / 12 + 2 * (town == 0) + rng.normal(size=count) > 3.7).astype(int)
    X = np.column_stack([age, town, day])
    X[3::11, 0] = X[5::13, 1] = X[7::17, 2] = np.nan
    frame = pd.DataFrame(
        {
            "age": X[:, 0],
            "town": [None if np.isnan(code) else TOWNS[int(code)] for code in X[:, 1]],
            "joined": pd.to_datetime(X[:, 2], unit="D"),
        }
    )
    features = Feature("age"), Feature("town", "category", TOWNS), Feature("joined", "date")
    return Dataset(X, features, "classify", y, ("left", "stayed"), "status"), frame


def method(formulation="c_svc", kernel="rbf", gamma=None, scale="auto", pca=None, balanced=False, **settings):
    form = Kernel(kernel, gamma or 1.0, coef0=float(kernel == "poly"))
    return Method(Settings(formulation, form, **settings), Plan(scale, pca), balanced, auto_gamma=gamma is None)
