"""Time cold fits and predictions beside LIBSVM and oneDAL: `python -m benchmarks.fits --data DIR`."""

import argparse
import resource
import statistics
import subprocess
import sys
import time
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import sklearn.svm

import svmstudio
from benchmarks import cases

GROUPS = {"everyday": cases.EVERYDAY, "large-c": cases.LARGE_C, "huge": cases.HUGE, "other": cases.OTHER}
PREDICTED_ROWS = 5000


def timed(action, patience=1.0):
    """Return the median seconds of as many runs as fit in `patience`, and the last result."""
    time.sleep(0.3)  # The last contestant's threads spin for a while.
    times = []
    while sum(times) < patience and len(times) < 200:
        start = time.perf_counter()
        result = action()
        times.append(time.perf_counter() - start)
    return statistics.median(times), result


def contestants():
    found = {"svmstudio": svmstudio, "LIBSVM": sklearn.svm}
    try:
        import sklearnex.svm

        found["oneDAL"] = sklearnex.svm
    except ImportError:
        print("scikit-learn-intelex is not installed: LIBSVM is the only peer.\n")
    return found


def measure(library, case, X, y):
    kind = getattr(library, case.estimator, None)
    if kind is None:
        return None
    rows = slice(None, None, max(1, X.shape[0] // PREDICTED_ROWS))
    probe = X[rows].copy()
    # Ours is compiled, or read from its cache, by a whole fit; a few rows are enough to load a peer.
    few = slice(None, None, 1 if library is svmstudio or X.shape[0] <= 2000 else 20)
    kind(**case.parameters).fit(X[few], y[few]).predict(probe)
    fit, model = timed(lambda: kind(tol=1e-3, cache_size=200, **case.parameters).fit(X, y))
    predict, _ = timed(lambda: model.predict(probe), 0.5)
    if case.estimator == "OneClassSVM":
        return fit, predict, np.mean(model.decision_function(probe) < -1e-3)
    return fit, predict, model.score(probe, y[rows])


def race(group, folder, libraries, only):
    names = list(libraries)
    print(f"| {group} | " + " | ".join(f"{name}, ms" for name in names) + " | Fit | Predict | Scores |")
    print("|---" * (len(names) + 4) + "|")
    ratios = []
    for case in GROUPS[group]:
        if only and only not in case.name:
            continue
        X, y = case.load(folder)
        results = [measure(library, case, X, y) for library in libraries.values()]
        ours, peers = results[0], [result for result in results[1:] if result]
        ratios.append([min(peer[k] for peer in peers) / ours[k] for k in (0, 1)])
        times = " | ".join(f"{result[0] * 1e3:,.2f}" if result else "–" for result in results)
        scores = " / ".join(f"{result[2]:.4f}" for result in results if result)
        print(f"| {case.name} | {times} | {ratios[-1][0]:.1f}× | {ratios[-1][1]:.1f}× | {scores} |", flush=True)
    if len(ratios) > 1:
        fit, predict = np.exp(np.log(ratios).mean(axis=0))
        print("| Geometric mean " + "| " * len(names) + f"| **{fit:.1f}×** | **{predict:.1f}×** | |")
    print()


def linear(folder):
    X, y = cases.text()
    problems = {
        "a9a": (*cases.a9a(folder), *cases.a9a(folder, "a9a.t")),
        "text 200,000 × 50,000": (X[:200_000], y[:200_000], X[200_000:], y[200_000:]),
    }
    print("| linear | svmstudio, ms | LinearSVC, ms | Fit | Test accuracy |\n|---|---|---|---|---|")
    for name, (X, y, X_test, y_test) in problems.items():
        svmstudio.SVC(kernel="linear").fit(X[:5000], y[:5000])
        ours, model = timed(lambda X=X, y=y: svmstudio.SVC(kernel="linear").fit(X, y), 4)
        theirs, peer = timed(lambda X=X, y=y: sklearn.svm.LinearSVC(loss="hinge").fit(X, y), 4)
        scores = f"{model.score(X_test, y_test):.4f} / {peer.score(X_test, y_test):.4f}"
        print(f"| {name} | {ours * 1e3:,.0f} | {theirs * 1e3:,.0f} | {theirs / ours:.1f}× | {scores} |", flush=True)
    print()


def formulas(folder):
    print("| formula | `rbf`, ms | The same as a formula, ms | Ratio |\n|---|---|---|---|")
    for case in cases.EVERYDAY[:6]:
        X, y = case.load(folder)
        named, typed = (
            timed(partial(svmstudio.SVC(kernel=kernel, **case.parameters).fit, X, y))[0]
            for kernel in ("rbf", f"exp(-{case.parameters['gamma']} * r^2)")
        )
        print(f"| {case.name} | {named * 1e3:,.2f} | {typed * 1e3:,.2f} | {typed / named:.2f} |", flush=True)
    print()


def peak_memory():
    """Fit the largest case in a process of its own, so that its peak is all its own."""
    fit = "import svmstudio, benchmarks.cases as c; svmstudio.SVC(**c.HUGE[0].parameters).fit(*c.HUGE[0].load(None))"
    subprocess.run([sys.executable, "-c", fit], check=True)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"Peak memory of a process that fits {cases.HUGE[0].name}: {peak:.0f} MB\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of public data sets")
    parser.add_argument("--groups", nargs="+", default=["memory", *GROUPS, "linear", "formulas"])
    parser.add_argument("--only", help="run the cases whose name contains this")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    for group in options.groups:
        if group == "memory":
            peak_memory()
        elif group in ("linear", "formulas"):
            {"linear": linear, "formulas": formulas}[group](options.data)
        else:
            race(group, options.data, contestants(), options.only)


if __name__ == "__main__":
    main()
