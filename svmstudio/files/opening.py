"""Opening whatever file the user points at."""

from pathlib import Path
from typing import NamedTuple

from svmstudio.errors import InputError
from svmstudio.files import projects
from svmstudio.files.datasets import ReadOptions, Source, read_dataset
from svmstudio.study.dataset import Dataset
from svmstudio.study.document import Document
from svmstudio.study.intake import from_dataset
from svmstudio.study.view import View

_JOBS = {"classify": 'the classes of "{}"', "regress": 'a regression of "{}"', "detect": "anomaly detection"}


class Opened(NamedTuple):
    document: Document
    view: View
    project: Path | None  # Where Save writes. A table is never written over.
    notes: tuple[str, ...] = ()
    table: tuple[Source, ReadOptions] | None = None  # How to read it again.


def is_project(path: Path) -> bool:
    if path.name.lower().endswith(".svm.json"):
        raise InputError(
            "{file} is a model, which has no rows to show. Use it with svmstudio predict, or load_model in Python.",
            file=path.name,
        )
    return path.suffix.lower() == projects.SUFFIX


def open_file(path: Path, options: ReadOptions) -> Opened:
    if is_project(path):
        return Opened(*projects.load_project(path), path)
    return open_dataset(read_dataset(path, options), (path, options))


def open_dataset(data: Dataset, table: tuple[Source, ReadOptions]) -> Opened:
    features = f"{len(data.features):,} feature" + "s" * (len(data.features) != 1)
    summary = f"{data.name}: {len(data):,} rows, {features}, {_JOBS[data.task].format(data.target)}."
    return Opened(from_dataset(data), View(), None, (summary, *data.notes), table)
