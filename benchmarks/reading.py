"""Time the reading of a wide CSV file beside pandas, clean and untidy, and see how time and memory grow with the rows.

Run it as `python -m benchmarks.reading`, on an idle machine.
"""

import argparse
import tempfile
import time
import tracemalloc
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from svmstudio.files.datasets import read_dataset


def write(path, rows, columns, digits, untidy):
    """Write normal numbers, and a last column of labels. One block is repeated, which no parser notices."""
    block = np.random.default_rng(0).normal(size=(1000, columns - 1))
    lines = [",".join(f"{value:.{digits}g}" for value in row) + (",yes\n" if row[0] > 0 else ",no\n") for row in block]
    if untidy:  # Three lines in every hundred are not data.
        for row in range(50, 1000, 100):
            lines[row] += "\n# the next batch\n"
            lines[row + 25] += "," * (columns - 1) + "\n"
    with path.open("w", encoding="ascii") as stream:
        stream.write(",".join(f"x{j}" for j in range(1, columns)) + ",label\n")
        stream.writelines(lines[row % 1000] for row in range(rows))


def seconds(read, path):
    start = time.perf_counter()
    read(path)
    return time.perf_counter() - start


def peak_megabytes(path):
    tracemalloc.start()
    read_dataset(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=100_000)
    parser.add_argument("--columns", type=int, default=100)
    parser.add_argument("--digits", type=int, default=6)
    parser.add_argument("--repeats", type=int, default=3)
    given = parser.parse_args()
    results = []
    print(f"{'file':>7} {'rows':>10} {'file MB':>8} {'ours s':>8} {'pandas s':>9} {'ratio':>6} {'peak MB':>8}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "table.csv"
        for kind, rows in (("clean", given.rows // 10), ("clean", given.rows), ("untidy", given.rows)):
            write(path, rows, given.columns, given.digits, kind == "untidy")
            read_csv = partial(pd.read_csv, comment="#" if kind == "untidy" else None)
            pairs = [(seconds(read_dataset, path), seconds(read_csv, path)) for _ in range(given.repeats)]
            (ours, theirs), peak = np.min(pairs, axis=0), peak_megabytes(path)
            results.append((ours, peak))
            size = path.stat().st_size / 1e6
            print(f"{kind:>7} {rows:>10,} {size:>8.1f} {ours:>8.3f} {theirs:>9.3f} {ours / theirs:>6.2f} {peak:>8.0f}")
    slower, larger = np.divide(results[1], results[0])
    print(f"Ten times the rows take {slower:.1f} times the time and {larger:.1f} times the memory.")


if __name__ == "__main__":
    main()
