"""Opening whatever file the user points at."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from svmstudio.errors import InputError
from svmstudio.files import projects
from svmstudio.study.document import Document
from svmstudio.study.intake import from_file_labels, from_table
from svmstudio.study.view import View


class Opened(NamedTuple):
    document: Document
    view: View
    project: Path | None  # Where Save writes. A table is never written over.
    notes: tuple[str, ...] = ()


def is_project(path: Path) -> bool:
    return path.suffix.lower() == projects.SUFFIX


def open_file(path: Path, target: str | None = None, ignore: Sequence[str] = (), task: str | None = None) -> Opened:
    if is_project(path):
        return Opened(*projects.load_project(path), path)
    if path.name.lower().endswith(".svm.json"):
        raise InputError(
            "{file} is a model, which has no points to edit. Read it in Python with svmstudio.load_model.",
            file=path.name,
        )
    from svmstudio.files.datasets import read_dataset

    data = read_dataset(path, target=target, ignore=ignore, task=task)
    try:
        document = from_file_labels(from_table(data.X, data.y, data.task, data.features, data.target, standardise=True))
    except InputError as error:
        raise InputError("{file}: {cause}", file=path.name, cause=error) from error
    job = {"classify": 'classes from "{}"', "regress": 'a regression of "{}"', "detect": "anomaly detection"}[data.task]
    return Opened(
        document, View(), None, (f"{path.name}: {len(document):,} rows, {job.format(data.target)}.", *data.notes)
    )
