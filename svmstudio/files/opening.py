"""Opening whatever file the user points at. The readers are imported once there is a table: start-up needs none."""

import re
from pathlib import Path
from typing import NamedTuple

from svmstudio.errors import InputError
from svmstudio.files import projects
from svmstudio.files.models.opening import is_model
from svmstudio.files.readers.options import ReadOptions, Source
from svmstudio.language import phrase, tr
from svmstudio.study.dataset import Dataset
from svmstudio.study.document import Document
from svmstudio.study.intake import from_dataset
from svmstudio.study.view import View

_SUMMARIES = {
    "classify": phrase('{name}: {size}, the classes of "{target}".'),
    "regress": phrase('{name}: {size}, a regression of "{target}".'),
    "detect": phrase("{name}: {size}, anomaly detection."),
}


class Opened(NamedTuple):
    document: Document
    view: View
    project: Path | None  # Where Save writes. A table is never written over.
    notes: tuple[str, ...] = ()
    table: tuple[Source, ReadOptions] | None = None  # How to read it again.


def without_options(message: str) -> str:
    """Return a message without the command line's options, since the window has controls for them."""
    return re.sub(r" \(--[a-z][-a-z ]*\)", "", message)


def is_project(path: Path) -> bool:
    if is_model(path):
        raise InputError(
            "{file} is a model, which has no rows to show. Open it in the window, or use svmstudio predict.",
            file=path.name,
        )
    return path.suffix.lower() == projects.SUFFIX


def open_file(path: Path, options: ReadOptions) -> Opened:
    if is_project(path):
        return Opened(*projects.load_project(path), path)
    from svmstudio.files.datasets import read_dataset

    return open_dataset(read_dataset(path, options), (path, options))


def open_dataset(data: Dataset, table: tuple[Source, ReadOptions]) -> Opened:
    from svmstudio.files.readers.reports import size_of

    summary = tr(_SUMMARIES[data.task], name=data.name, size=size_of(data), target=data.target)
    return Opened(from_dataset(data), View(), None, (summary, *map(without_options, data.notes)), table)
