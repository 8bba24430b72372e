"""Telling a file's format from its contents, whatever its name."""

from collections.abc import Sequence

from svmstudio.files.readers.delimited import read_delimited
from svmstudio.files.readers.layout import find_layout
from svmstudio.files.readers.libsvm import is_libsvm, read_libsvm
from svmstudio.files.readers.options import Pasted, ReadOptions, Source
from svmstudio.files.readers.tables import Origin, SparseTable, Table, build_table
from svmstudio.files.readers.text import decode, read_bytes, split_lines

DELIMITED = "delimited text"


def read_source(
    source: Source, options: ReadOptions, expected: Sequence[str] = (), target: str | None = None
) -> Table | SparseTable:
    """Read any format. A row that holds the `expected` names is the header."""
    file, encoding = source.name, None
    if isinstance(source, Pasted):
        text = source.text
    else:
        data = read_bytes(source)
        text, encoding = decode(data, options.encoding, file)
        del data  # Each form of a large file is let go as soon as the next exists.
    lines = split_lines(text, file)
    del text
    if options.separator is None and is_libsvm(lines):
        return read_libsvm(lines, Origin(file, "LIBSVM", encoding))
    records = read_delimited(lines, options.separator, file)
    del lines
    origin = Origin(file, DELIMITED, encoding, records.separator)
    return build_table(origin, find_layout(records, file, options.header, expected), options.decimal)
