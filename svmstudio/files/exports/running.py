"""Running an exported file as its user would: in another process, which can be stopped."""

import json
import math
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

from svmstudio.engine.arrays import is_sparse
from svmstudio.files.exports.checking import ReplayFailed, Rows
from svmstudio.study.dataset import numbers_of, text_columns
from svmstudio.study.learning.predictor import Predictor
from svmstudio.study.progress import Report

_BEFORE = """
import json, runpy, sys
import numpy as np
sys.modules["svmstudio"] = None
script = runpy.run_path(sys.argv[1], run_name="exported")
given = np.load("rows.npz")
if "data" in given:
    from scipy.sparse import csr_matrix
    rows = csr_matrix((given["data"], given["indices"], given["indptr"]), shape=given["shape"])
else:
    rows = given["X"]
    with open("levels.json", encoding="ascii") as file:
        categories, texts = json.load(file)
    if categories or texts:
        rows = rows.astype(object)
    for k, column in texts:
        rows[:, k] = np.array(column, object)
    for k, levels in categories:
        rows[:, k] = [None if code != code else levels[int(code)] for code in rows[:, k]]
FIRST = 20
first_rows = rows[:FIRST]
"""
_AFTER = """
np.savez("found.npz", predictions=predictions, scores=scores)
"""


class TookTooLong(Exception):
    pass


def run(command: list[str], folder: Path, report: Report, seconds: float = math.inf, output: str = "output") -> None:
    """Run a program in a folder, where its standard output goes to a file."""
    deadline, environment = time.monotonic() + seconds, os.environ | {"LC_ALL": "C.UTF-8"}
    with (folder / output).open("wb") as out, (folder / "errors").open("wb") as errors:
        streams: dict[str, Any] = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": errors}
        process = subprocess.Popen(command, cwd=folder, env=environment, **streams)
        try:
            while process.poll() is None:
                report(0, 0)
                if time.monotonic() > deadline:
                    raise TookTooLong
                time.sleep(0.004)
        finally:
            process.kill()
            process.wait()
    if process.returncode:
        said = (folder / "errors").read_text(errors="replace").strip().splitlines()
        raise ReplayFailed(said[-1] if said else f"{Path(command[0]).name} ended with status {process.returncode}")


def run_script(
    path: Path, driver: str, predictor: Predictor, rows: Rows, report: Report, seconds: float = math.inf
) -> dict[str, Any]:
    """Run `driver` where svmstudio cannot be imported. It has `script` and `rows`, and sets the results."""
    folder, features = path.parent, predictor.features or ()
    X, texts = numbers_of(rows.X, features), [(k, rows.X[:, k].tolist()) for k in text_columns(features)]
    parts = {name: getattr(X, name) for name in ("data", "indices", "indptr", "shape")} if is_sparse(X) else {"X": X}
    np.savez(folder / "rows.npz", **parts)
    levels = [(k, each.levels) for k, each in enumerate(features) if each.kind == "category"]
    (folder / "levels.json").write_text(json.dumps([levels, texts]), "ascii")
    run([sys.executable, "-B", "-P", "-c", _BEFORE + driver + _AFTER, path.name], folder, report, seconds)
    with np.load(folder / "found.npz") as found:
        return dict(found)
