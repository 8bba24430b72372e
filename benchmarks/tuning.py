"""Time the default search beside scikit-learn's GridSearchCV: `python -m benchmarks.tuning --data DIR`."""

import argparse
import time
from pathlib import Path

import numpy as np
import sklearn.svm
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from svmstudio.engine.problems import Settings
from svmstudio.files.datasets import read_dataset
from svmstudio.study.learning.method import Method
from svmstudio.study.learning.tuning import Axis, Search, best

FILES = {"svmguide1": "svmguide1", "spambase": "spambase.data"}


def timed(action):
    start = time.perf_counter()
    result = action()
    return time.perf_counter() - start, result


def peer_scores(search, axes):
    X = search.dataset.X
    grid = {f"svc__{axis.name}": axis.values for axis in axes}
    peer = GridSearchCV(
        make_pipeline(StandardScaler(), sklearn.svm.SVC()), grid, cv=search.folds, n_jobs=-1, refit=False
    )
    return peer.fit(X if isinstance(X, np.ndarray) else X.toarray(), search.dataset.y).cv_results_["mean_test_score"]


def race(name, folder, with_peer):
    method, dataset = Method(Settings()), read_dataset(folder / FILES[name])
    # Neither side is timed while it loads compiled code or starts its workers.
    one_cell = Axis("C", (1.0,)), Axis("gamma", (0.1,))
    Search(method, dataset, axes=one_cell).run()
    search = Search(method, dataset)
    ours, cells = timed(search.run)
    row = f"| {name} | {len(cells)} | {best(cells).score:.4f} | {ours:.2f} |"
    if with_peer:
        peer_scores(search, one_cell)
        theirs, scores = timed(lambda: peer_scores(search, search.axes))
        difference = np.abs(scores - [cell.score for cell in cells]).max()
        row += f" {theirs:.1f} | {theirs / ours:.1f}× | {difference:.4f} |"
    print(row, flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="The folder of public data.")
    parser.add_argument("--only", type=str.lower, choices=FILES)
    parser.add_argument("--no-peer", action="store_true", help="Skip GridSearchCV, which takes minutes.")
    arguments = parser.parse_args()
    print("| Data | Cells | Best score | svmstudio, s | GridSearchCV, s | Speed | Largest difference in a cell |")
    print("|---" * 7 + "|")
    for name in [arguments.only] if arguments.only else FILES:
        race(name, arguments.data, not arguments.no_peer)


if __name__ == "__main__":
    main()
