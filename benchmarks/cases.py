"""The problems that fits are timed on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.io import arff
from sklearn.datasets import load_svmlight_file, make_classification, make_friedman1, make_moons
from sklearn.preprocessing import normalize, scale


@dataclass(frozen=True)
class Case:
    name: str
    load: Callable[[Path], tuple]
    parameters: dict = field(default_factory=dict)
    estimator: str = "SVC"


def moons(count):
    return lambda _: make_moons(count, noise=0.3, random_state=0)


def table(name, target=-1, prepare=scale, **options):
    def load(folder):
        frame = pd.read_csv(folder / name, **options)
        y = frame.pop(frame.columns[target])
        return np.ascontiguousarray(prepare(frame.to_numpy(float))), pd.factorize(y, sort=True)[0]

    return load


def svmguide1(folder):
    X, y = load_svmlight_file(folder / "svmguide1")
    return scale(X.toarray()), y.astype(int)


def a9a(folder, name="a9a"):
    X, y = load_svmlight_file(folder / name, n_features=123)
    X.indices, X.indptr = X.indices.astype(np.int32), X.indptr.astype(np.int32)
    return X, y.astype(int)


def dense_a9a(folder):
    X, y = a9a(folder)
    return X.toarray(), y


def house(folder):
    values = scale(pd.DataFrame(arff.loadarff(folder / "house8L.arff")[0]).to_numpy())
    return np.ascontiguousarray(values[:, :-1]), values[:, -1].copy()


def text(rows=220_000, words=50_000, length=60):
    """Word counts with Zipf's frequencies, in TF-IDF form, labelled by a noisy linear rule."""
    rng = np.random.default_rng(0)
    frequency = 1 / (np.arange(words) + 10.0)
    drawn = rng.choice(words, (rows, length), p=frequency / frequency.sum()).astype(np.int32)
    starts = np.arange(rows + 1, dtype=np.int32) * length
    X = sparse.csr_matrix((np.ones(drawn.size), drawn.ravel(), starts), (rows, words))
    X.sum_duplicates()
    X.data *= np.log(rows / np.bincount(X.indices)[X.indices])
    X = normalize(X)
    score = X @ (rng.normal(size=words) * (rng.random(words) < 0.2))
    return X, (score + 0.3 * score.std() * rng.normal(size=rows) > np.median(score)).astype(int)


def synthetic(count, features, informative, classes=2):
    def load(_):
        X, y = make_classification(count, features, n_informative=informative, n_classes=classes, random_state=0)
        return scale(X), y

    return load


def friedman(_):
    X, y = make_friedman1(6000, noise=1.0, random_state=0)
    return scale(X), scale(y)


MOONS = {"C": 10, "gamma": 1.0}
EVERYDAY = [
    Case("moons 200", moons(200), MOONS),
    Case("moons 2,000", moons(2000), MOONS),
    Case("moons 20,000", moons(20_000), MOONS),
    Case("banana", table("banana.dat", comment="@", header=None), {"C": 10, "gamma": 0.5}),
    Case("svmguide1", svmguide1, {"C": 2, "gamma": 1 / 4}),
    Case("Spambase", table("spambase.data"), {"C": 5, "gamma": 1 / 57}),
    Case("a9a", dense_a9a, {"C": 1, "gamma": 0.05}),
    Case("letter", table("letter-recognition.data", 0, header=None), {"C": 10, "gamma": 1 / 16}),
    Case("MNIST 5k", table("mnist_5k.csv.gz", prepare=lambda X: X / 255, header=None), {"C": 10, "gamma": 0.02}),
    Case("house8L", house, {"C": 1, "gamma": 1 / 8}, "SVR"),
    Case("mammography", table("mammography.csv", header=None), {"nu": 0.05, "gamma": 1 / 6}, "OneClassSVM"),
]
LARGE_C = [
    Case("linear", moons(500), {"C": 1e4, "kernel": "linear"}),
    Case("degree 5", moons(500), {"C": 1e4, "kernel": "poly", "degree": 5, "gamma": 1.0, "coef0": 1.0}),
    Case("rbf", moons(500), {"C": 1e4, "gamma": 1.0}),
]
HUGE = [Case("moons 100,000", moons(100_000), MOONS)]
OTHER = [
    Case("dense 4,000 × 500", synthetic(4000, 500, 30), {"C": 5, "gamma": 1 / 500}),
    Case("dense 10,000 × 30, 4 classes", synthetic(10_000, 30, 12, 4), {"C": 10, "gamma": 1 / 30}),
    Case("moons 5,000, γ = 100", moons(5000), {"C": 10, "gamma": 100.0}),
    Case("ν-SVC, moons 5,000", moons(5000), {"nu": 0.3, "gamma": 1.0}, "NuSVC"),
    Case("ν-SVR, Friedman 6,000", friedman, {"nu": 0.5, "gamma": 0.1}, "NuSVR"),
    Case("cubic, Spambase", table("spambase.data"), {"kernel": "poly", "gamma": 1 / 57, "coef0": 1.0}),
    Case("linear, Spambase", table("spambase.data"), {"kernel": "linear"}),
    Case("sparse text 10,000", lambda _: text(10_000), {"C": 1, "gamma": 1.0}),
]
