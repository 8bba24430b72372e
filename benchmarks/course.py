"""Repeat the course's experiments: `python -m benchmarks.course --data DIR`.

Each figure is a mean over seeded, stratified splits. Every choice, of parameters or of preparation, is made anew on
each split, by cross-validation on its training rows alone.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
import scipy.io
import sklearn.svm

from svmstudio.engine.kernels import Kernel
from svmstudio.files.datasets import read_dataset
from svmstudio.study.dataset import Dataset, Feature
from svmstudio.study.learners.table import Setup
from svmstudio.study.learning.evaluation import metrics, score, split_holdout
from svmstudio.study.learning.method import Method
from svmstudio.study.learning.preparation import Plan
from svmstudio.study.learning.search import Axis, Search, best

SVM, TREE, NETWORK = (Method(Setup(name), auto_gamma=True) for name in ("c_svc", "tree", "network"))


def powers(name, first, last):
    return Axis(name, tuple(2.0**k for k in range(first, last + 1, 2)))


def tuned(*methods, axes=None, folds=5):
    def pick(training, seed):
        searches = [Search(method, training, folds, seed, axes=axes, metric="accuracy") for method in methods]
        search, cell = max(((search, best(search.run())) for search in searches), key=lambda pair: pair[1].score)
        return search.method_of(cell)

    return pick


def faces(folder):
    X = scipy.io.loadmat(folder / "olivettifaces.mat")["faces"].T.astype(float)
    features = tuple(Feature(f"pixel {k + 1}") for k in range(X.shape[1]))
    return Dataset(np.ascontiguousarray(X), features, "classify", np.arange(400) // 10, tuple(range(40)), "person")


def complete_wisconsin(folder):
    """The 683 rows without a gap, of which 133 leave 550 to train on."""
    data = read_dataset(folder / "breast-cancer-wisconsin.data")
    return data.take(np.flatnonzero(~np.isnan(data.X).any(axis=1)))


def file(name):
    return lambda folder: read_dataset(folder / name)


ONE_VS_REST = SVM.with_parameters({"multiclass": "ovr"})
EXPERIMENTS = {
    "wisconsin-gaps": (file("breast-cancer-wisconsin.data"), 133, {"SVM": tuned(SVM), "Tree": tuned(TREE)}),
    "wisconsin": (
        complete_wisconsin,
        133,
        {"SVM": tuned(SVM), "Tree": tuned(TREE), "Network": tuned(NETWORK, axes=[powers("penalty", -3, 5)])},
    ),
    "spambase": (
        file("spambase.data"),
        811,
        {
            "SVM, log scaling": tuned(
                replace(SVM, plan=Plan("log")), axes=[powers("C", -1, 7), powers("gamma", -9, -3)]
            ),
            "Tree": tuned(TREE),
        },
    ),
    "faces": (
        faces,
        100,
        {
            "SVM, whitened PCA to 150": tuned(
                replace(ONE_VS_REST, plan=Plan(pca=150)), axes=[powers("C", 1, 5), powers("gamma", -11, -7)], folds=3
            ),
            "SVM, raw pixels, γ = 1/4,096, untuned": lambda *_: Method(
                Setup(kernel=Kernel(gamma=1 / 4096), multiclass="ovr"), Plan("none")
            ),
        },
    ),
    "mnist": (
        file("mnist_5k.csv.gz"),
        1250,
        {
            "SVM, PCA to 30, 50 or 100": tuned(
                *(replace(SVM, plan=Plan(pca=count, whiten=False)) for count in (30, 50, 100)),
                axes=[powers("C", 1, 3), powers("gamma", -7, -3)],
                folds=3,
            )
        },
    ),
    "sms": (
        file("SMSSpamCollection.txt"),
        1115,
        {"Linear SVM": tuned(SVM.with_kernel("linear"), axes=[powers("C", -3, 5)])},
    ),
}


def splits(data, tested, seeds):
    for seed in range(seeds):
        training, test = map(data.take, split_holdout(data, tested / len(data), seed))
        assert len(test) == tested
        yield seed, training, test


def classify(name, folder, seeds):
    load, tested, picks = EXPERIMENTS[name]
    data = load(folder)
    for title, pick in picks.items():
        accuracies = []
        for seed, training, test in splits(data, tested, seeds):
            method = pick(training, seed)
            accuracies.append(score(method.fit(training), test)["accuracy"])
        found = f"{np.mean(accuracies):.2%} | {min(accuracies):.1%} to {max(accuracies):.1%}"
        print(f"| {name} | {tested:,} | {title} | {found} |", flush=True)


def houses(folder, seeds):
    data, method, found = read_dataset(folder / "house8L.arff"), Method(Setup("epsilon_svr"), auto_gamma=True), []
    for _, training, test in splits(data, len(data) // 5, seeds):
        ready = method.prepare(training)
        peer = sklearn.svm.SVR(gamma=ready.settings.kernel.gamma).fit(ready.X, ready.y)
        predicted = peer.predict(ready.preparation.apply(test.X))
        theirs = metrics("regress", ready.preparation.targets(test.y), predicted)["r2"]
        found.append((score(method.fit(training), test)["r2"], theirs))
    (ours, theirs), gaps = np.mean(found, axis=0), -np.diff(found)
    print(f"\nhouse8L: R² {ours:.6f}; scikit-learn's SVR {theirs:.6f}; by split {gaps.min():+.1e} to {gaps.max():+.1e}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="The folder of public data.")
    parser.add_argument("--only", type=str.lower, choices=[*EXPERIMENTS, "house8l"])
    parser.add_argument("--seeds", type=int, default=20)
    arguments = parser.parse_args()
    print("| Data | Test rows | Learner | Mean accuracy | Range |\n" + "|---" * 5 + "|")
    for name in EXPERIMENTS:
        if arguments.only in (None, name):
            classify(name, arguments.data, arguments.seeds)
    if arguments.only in (None, "house8l"):
        houses(arguments.data, arguments.seeds)


if __name__ == "__main__":
    main()
