"""Time each model export, and the exported Python and ONNX predictors beside scikit-learn's predict.

Run it as `python -m benchmarks.exports`, on an idle machine. scikit-learn fits the same prepared rows with the same
settings, and is given them already prepared; the exported predictors also do the preparation.
"""

import argparse
import runpy
import tempfile
import time
import tracemalloc
from pathlib import Path

import numpy as np
import onnxruntime
from scipy import sparse
from sklearn import svm

from svmstudio.engine.kernels import Kernel
from svmstudio.engine.problems import Settings
from svmstudio.errors import InputError
from svmstudio.files.exports.checking import own_rows
from svmstudio.files.exports.exporting import export_model, obstacles
from svmstudio.files.exports.formats import FORMATS
from svmstudio.study.dataset import Dataset, Feature
from svmstudio.study.learning.method import Method

# Rows, features, classes (0 for a regression), kernel, and the share of entries that are not 0.
CASES = {
    "small": (200, 2, 2, "rbf", 1),
    "small linear": (200, 2, 2, "linear", 1),
    "small polynomial": (200, 2, 3, "poly", 1),
    "sigmoid": (1000, 10, 2, "sigmoid", 1),
    "regression": (4000, 8, 0, "rbf", 1),
    "large": (15_000, 2, 2, "rbf", 1),
    "26 classes": (6000, 16, 26, "rbf", 1),
    "wide": (2000, 784, 10, "rbf", 1),
    "sparse": (3000, 10_000, 2, "rbf", 0.002),
}


def dataset(rows, width, classes, density):
    rng = np.random.default_rng(0)
    y = np.arange(rows) % max(classes, 1)
    if density < 1:
        X = sparse.random(rows, width, density, "csr", random_state=rng)
    else:
        X = rng.normal(size=(rows, width)) + rng.normal(size=(max(classes, 1), width))[y] * 2 / width**0.5
    features = tuple(Feature(f"x{k}") for k in range(width))
    if not classes:
        return Dataset(X, features, "regress", np.sin(X.sum(axis=1)), target="y")
    return Dataset(X, features, "classify", y, tuple(range(classes)), "y")


def milliseconds(work, *arguments):
    """Return the best of the runs that fit in a third of a second, and of at least two."""
    times = []
    while len(times) < 2 or sum(times) < 0.3:
        start = time.perf_counter()
        work(*arguments)
        times.append(time.perf_counter() - start)
    return 1000 * min(times)


def time_exports(predictor, data, folder):
    rows = own_rows(predictor, data)
    for name, obstacle in obstacles(predictor).items():
        if obstacle:
            print(f"  {name:<8} refused: {obstacle}")
            continue
        alone, start = milliseconds(FORMATS[name].module.write, predictor, rows), time.perf_counter()
        try:
            exported = export_model(predictor, folder / name, name, data)
        except InputError as error:
            print(f"  {name:<8} refused: {error}")
            continue
        seconds, size = time.perf_counter() - start, sum(path.stat().st_size for path in exported.files)
        print(
            f"  {name:<8} {alone:8.1f} ms, {seconds:6.2f} s with its check, {size / 1e3:9,.0f} kB, "
            f"difference {exported.check.largest_difference}"
        )


def time_predictors(predictor, data, folder):
    kernel, preparation = predictor.model.kernel, predictor.preparation
    numbers = {"kernel": kernel.name, "gamma": kernel.gamma, "coef0": kernel.coef0}
    peer = (svm.SVC if data.classes else svm.SVR)(**numbers).fit(preparation.apply(data.X), preparation.targets(data.y))
    predict = runpy.run_path(str(folder / "python"))["predict"]
    session = onnxruntime.InferenceSession(str(folder / "onnx"))
    for count in (1, 100, 3000):
        X = data.X[np.arange(count) % len(data)]
        dense = X.toarray() if sparse.issparse(X) else X
        times = {
            "scikit-learn": milliseconds(peer.predict, preparation.apply(X)),
            "Python": milliseconds(predict, X),
            "ONNX": milliseconds(session.run, ["prediction"], {"rows": dense}),
        }
        cells = (f"{name} {ms:9.3f} ms ({times['scikit-learn'] / ms:5.1f}×)" for name, ms in times.items())
        print(f"  {count:>5} rows: " + "  ".join(cells))
    tracemalloc.start()
    predict(X)
    print(f"  The Python predictor's peak on {count} rows: {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
    tracemalloc.stop()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", help=", ".join(CASES))
    for name in parser.parse_args().cases or CASES:
        rows, width, classes, kernel, density = CASES[name]
        data = dataset(rows, width, classes, density)
        settings = Settings("c_svc" if classes else "epsilon_svr", Kernel(kernel, coef0=float(kernel == "poly")))
        predictor = Method(settings, auto_gamma=True).fit(data)
        print(f"{name}: {rows:,} rows, {width:,} features, {len(predictor.model.support):,} support vectors")
        with tempfile.TemporaryDirectory() as folder:
            time_exports(predictor, data, Path(folder))
            time_predictors(predictor, data, Path(folder))


if __name__ == "__main__":
    main()
