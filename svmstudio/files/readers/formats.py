"""Telling a file's format from its contents, whatever its name."""

from collections.abc import Sequence
from dataclasses import replace

from svmstudio.errors import InputError
from svmstudio.files.readers.arff import is_arff, read_arff
from svmstudio.files.readers.delimited import read_delimited
from svmstudio.files.readers.layout import find_layout
from svmstudio.files.readers.libsvm import is_libsvm, read_libsvm
from svmstudio.files.readers.listing import IMAGES
from svmstudio.files.readers.options import Pasted, ReadOptions, Source
from svmstudio.files.readers.regular import read_regular
from svmstudio.files.readers.tables import Origin, SparseTable, Table, build_table
from svmstudio.files.readers.text import decode, read_bytes, split_lines
from svmstudio.files.readers.workbooks import is_workbook, read_workbook
from svmstudio.language import phrase


def check_name(file: str) -> None:
    if file.lower().endswith((".svmstudio", ".svm.json")):
        raise InputError("{file} is a project or a model, not a table. Give a file of rows, such as a CSV.", file=file)
    if file.lower().endswith(IMAGES):
        raise InputError("{file} is one image. Give a folder that holds a folder of images for each class.", file=file)


def read_source(
    source: Source, options: ReadOptions, expected: Sequence[str] = (), target: str | None = None
) -> Table | SparseTable:
    """Read any format. `expected` and `target` are the columns of a model that the rows are meant for."""
    file, encoding = source.name, None
    check_name(file)
    if isinstance(source, Pasted):
        text = source.text
    elif is_workbook(data := read_bytes(source)):
        origin, records, notes = read_workbook(data, options, file)
        layout = find_layout(records, file, options, expected)
        return build_table(origin, replace(layout, notes=notes + layout.notes), options.decimal)
    elif table := read_regular(data, options, file, expected):
        return table
    else:
        text, encoding = decode(data, options.encoding, file)
        del data  # Each form of a large file is let go as soon as the next exists.
    lines = split_lines(text, file)
    del text
    if is_arff(lines):
        return read_arff(lines, Origin(file, "ARFF", encoding), options, target)
    if options.separator is None and is_libsvm(lines):
        return read_libsvm(lines, Origin(file, "LIBSVM", encoding))
    records = read_delimited(lines, options.separator, file)
    del lines
    origin = Origin(file, phrase("delimited text"), encoding, records.separator)
    return build_table(origin, find_layout(records, file, options, expected), options.decimal)
