"""Reading the test file of a command that fits."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.study.dataset import Dataset


def read_test(path: Path, training: Dataset, reading: ReadOptions) -> Dataset:
    """Read rows to score on, with the training data's features and target."""
    from svmstudio.files.datasets import read_like
    from svmstudio.study.learning.sizes import sizes_in

    # A number would mean a position in the training file, whose target is known by name by now.
    return read_like(
        path,
        training.features,
        target=training.target,
        task=training.task,
        index_base=training.index_base,
        need_target=True,
        options=replace(reading, target=None, ignore=(), roles={}),
        sizes=sizes_in(training),
        target_whole=training.target_whole,
    )
