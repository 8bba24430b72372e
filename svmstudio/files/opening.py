"""Opening whatever file the user points at."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from svmstudio.errors import InputError
from svmstudio.files import projects
from svmstudio.study.document import Document
from svmstudio.study.intake import from_file_labels, from_table, numbers
from svmstudio.study.view import View


class Opened(NamedTuple):
    document: Document
    view: View
    project: Path | None  # Where Save writes. A table is never written over.
    notes: tuple[str, ...] = ()


def is_project(path: Path) -> bool:
    return path.suffix.lower() == projects.SUFFIX


def open_file(path: Path, target: str | None = None, ignore: Sequence[str] = (), task: Any = None) -> Opened:
    if is_project(path):
        return Opened(*projects.load_project(path), path)
    if path.name.lower().endswith(".svm.json"):
        raise InputError(
            "{file} is a model, which has no points to edit. Read it in Python with svmstudio.load_model.",
            file=path.name,
        )
    from svmstudio.files.datasets import ReadOptions, read_dataset

    data = read_dataset(path, ReadOptions(target=target, ignore=tuple(ignore), task=task))
    try:
        y = [str(data.classes[k]) for k in data.y] if data.classes else data.y
        names = [feature.name for feature in data.features]
        document = from_file_labels(from_table(numbers(data.X, "X"), y, data.task, names, data.target, True))
    except InputError as error:
        raise InputError("{file}: {cause}", file=path.name, cause=error) from error
    job = {"classify": 'classes from "{}"', "regress": 'a regression of "{}"', "detect": "anomaly detection"}[data.task]
    return Opened(
        document, View(), None, (f"{path.name}: {len(document):,} rows, {job.format(data.target)}.", *data.notes)
    )
