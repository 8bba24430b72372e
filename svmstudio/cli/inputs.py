"""Reading the files of a command that fits or predicts, and keeping them safe from its output."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from svmstudio.errors import InputError

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.study.dataset import Dataset


def check_output(output: Path | None, *inputs: Path | None) -> None:
    """Refuse a bad destination before any work is done."""
    if output is None:
        return
    from svmstudio.files.projects import SUFFIX

    if output.suffix.lower() == SUFFIX:
        raise InputError("{file} is a project's name, and this command writes no project. Choose another.", file=output)
    try:
        if output.exists() and any(path and path.exists() and _is_read(output, path) for path in inputs):
            raise InputError("{file} is an input of this command. Choose another name for the output.", file=output)
        sound = output.parent.is_dir() and not output.is_dir()
    except OSError as error:
        raise InputError("{file} cannot be reached: {cause}.", file=error.filename, cause=error.strerror) from error
    if not sound:
        raise InputError("{file} cannot be written: it must name a file in a folder that exists.", file=output)


def _is_read(file: Path, source: Path) -> bool:
    from svmstudio.files.readers.listing import Entry

    inside = source.resolve() in file.resolve().parents
    return file.samefile(source) or (inside and Entry(file, file.name).content is not None)


def read_test(path: Path, training: "Dataset", reading: "ReadOptions") -> "Dataset":
    """Read rows to score on, with the training data's features and target."""
    from svmstudio.files.datasets import read_like

    # A number would mean a position in the training file, whose target is known by name by now.
    return read_like(
        path,
        training.features,
        target=training.target,
        task=training.task,
        index_base=training.index_base,
        need_target=True,
        options=replace(reading, target=None, ignore=(), roles={}),
    )
