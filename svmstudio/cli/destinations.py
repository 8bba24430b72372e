"""Refusing an output that would destroy an input or other work, or be misnamed, before any work is done."""

import re
from pathlib import Path
from typing import NamedTuple

from svmstudio.errors import InputError


class _Kind(NamedTuple):
    title: str
    suffixes: tuple[str, ...]  # The first is the usual one.
    start: bytes  # A pattern for how such a file begins.


_SCRIPT = _Kind("a Python script", (".py",), rb'"""(A model exported by|Fit with scikit-learn the .*) svmstudio')
_KINDS = {
    "predictions": _Kind("CSV", (".csv",), rb'(\xef\xbb\xbf)?(.*,)?prediction(,file)?(,"?score.*)?\r?\n'),
    "json": _Kind("a model", (".svm.json", ".json", ".model"), rb'\s*\{\s*"format":\s*"svmstudio model"'),
    "python": _SCRIPT,
    "sklearn": _SCRIPT,
    "onnx": _Kind("an ONNX model", (".onnx",), rb"(?s)\x08.\x12\x09svmstudio"),
    "libsvm": _Kind("a LIBSVM model", (".model",), rb"svm_type "),
}
_EXPORTS = ("python", "sklearn", "onnx", "libsvm")
# A name that ends otherwise, such as .txt or .out, claims nothing about what the file holds.
_TELLING = {suffix for kind in _KINDS.values() for suffix in kind.suffixes} | {
    *(".tsv", ".arff", ".xlsx", ".xlsm", ".xls", ".ods", ".parquet", ".npy", ".npz", ".pkl", ".joblib"),
    *(".gz", ".zip", ".pdf", ".svg", ".png", ".jpg", ".jpeg", ".gif", ".html", ".xml", ".docx", ".ipynb"),
}


def check_output(output: Path | None, kind: str, *inputs: Path | None) -> None:
    """`kind` is "predictions", or the name of a format for models."""
    if output is None:
        return
    from svmstudio.files.projects import SUFFIX

    if output.suffix.lower() == SUFFIX:
        raise InputError("{file} is a project's name, and this command writes no project. Choose another.", file=output)
    title, suffixes, _ = _KINDS[kind]
    try:
        if output.exists() and any(path and path.exists() and _is_read(output, path) for path in inputs):
            raise InputError("{file} is an input of this command. Choose another name for the output.", file=output)
        if output.is_dir() or not output.parent.is_dir():
            raise InputError("{file} cannot be written: it must name a file in a folder that exists.", file=output)
        if output.suffix.lower() in _TELLING.difference(suffixes):
            raise InputError(
                "{file} is the name of another kind of file, and this command writes {kind}. End the name in {suffix}.",
                file=output,
                kind=title,
                suffix=suffixes[0],
            )
        if output.is_file() and not _is_replaceable(output, kind):
            raise InputError(
                "{file} exists, and is not an earlier output of this command. Choose another name, or delete it first.",
                file=output,
            )
    except OSError as error:
        raise InputError("{file} cannot be reached: {cause}.", file=error.filename, cause=error.strerror) from error


def _is_read(file: Path, source: Path) -> bool:
    from svmstudio.files.readers.listing import Entry

    inside = source.resolve() in file.resolve().parents
    return file.samefile(source) or (inside and Entry(file, file.name).content is not None)


def _is_replaceable(output: Path, kind: str) -> bool:
    with output.open("rb") as file:
        start = file.read(1 << 20)
    is_placeholder = len(start) < 100 and b"\n" not in start.strip()
    if is_placeholder or (kind == "json" and output.name.lower().endswith(".svm.json")):  # Even if edited or damaged.
        return True
    return any(re.match(_KINDS[each].start, start) for each in (_EXPORTS if kind in _EXPORTS else [kind]))
