"""New rows for a model that takes one text: a table with a column of them, or a text on each line."""

import re
from dataclasses import replace

from svmstudio.errors import InputError
from svmstudio.files.readers.assembly import convert
from svmstudio.files.readers.cells import Column
from svmstudio.files.readers.formats import check_name, read_source
from svmstudio.files.readers.matching import Wanted, match_sparse, match_table
from svmstudio.files.readers.options import Pasted, ReadOptions, Source
from svmstudio.files.readers.tables import Table
from svmstudio.files.readers.text import decode, read_bytes, split_lines
from svmstudio.language import noted
from svmstudio.study.dataset import Dataset, table_of
from svmstudio.study.learning.words import passages

_TEXT_NAMES = ("text", "texts", "texte", "message", "messages", "review", "comment", "commentaire")
_CELLS = re.compile(r'^"|[,;]\S')


def match_messages(source: Source, wanted: Wanted, options: ReadOptions) -> Dataset:
    check_name(source.name)
    name = wanted.names[0].casefold()
    lines = None if wanted.need_target or options.separator else _lines(source, options)
    if lines:
        headed = lines[0].strip().strip('"').casefold() in (name, *_TEXT_NAMES)
        if headed and any(line.startswith('"') for line in lines):
            options = replace(options, separator=",", header=True)
        elif headed or not _is_table(source, lines, name, options):
            return _one_a_line(source, lines[headed if options.header is None else options.header :], wanted)
    table = read_source(source, options, wanted.names, wanted.target)
    if not isinstance(table, Table):
        return match_sparse(table, wanted)
    if name in map(str.casefold, table.names) and table.has_header:
        return match_table(table, wanted, options)
    # Among few rows no label recurs, and the first passes for a header.
    if options.header is None and any(len((column.typed or "").split()) > 2 for column in table.columns):
        return match_messages(source, wanted, replace(options, header=False, separator=table.origin.separator))
    text = max(table.columns, key=lambda column: sum(map(len, column.sample)))
    others = [column for column in table.columns if column is not text]
    if options.target or (wanted.need_target and len(others) != 1):
        return match_table(table, wanted, options)
    notes = [*table.notes, noted('The texts were taken from "{column}".', column=text.name)]
    label = others[0] if wanted.need_target else None
    return convert(table, [(replace(text, name=wanted.names[0]), "text")], label, wanted.task, options, notes)[0]


def _lines(source: Source, options: ReadOptions) -> list[str] | None:
    try:
        text = source.text if isinstance(source, Pasted) else decode(read_bytes(source), options.encoding, "")[0]
        return split_lines(text.rstrip(), source.name) if text.strip() else None
    except InputError:  # A workbook, or a fault that the reader of tables will name.
        return None


def _is_table(source: Source, lines: list[str], name: str, options: ReadOptions) -> bool:
    """Commas are common in prose, so it takes more than those to make a table."""
    if source.name.lower().endswith((".csv", ".tsv", ".arff")) and any(map(_CELLS.search, lines)):
        return True
    try:
        table = read_source(source, options)
    except InputError:
        return all("\t" in line for line in lines if line)
    if not isinstance(table, Table) or table.origin.separator == " " or len(table.columns) < 2:
        return False
    named = table.has_header and name in map(str.casefold, table.names)
    return named or table.origin.separator in ("\t", None) or any(map(_holds_labels, table.columns))


def _holds_labels(column: Column) -> bool:
    return 0 < 2 * len(column.distinct) <= len(column.sample) and not any(" " in cell for cell in column.distinct)


def _one_a_line(source: Source, lines: list[str], wanted: Wanted) -> Dataset:
    note = noted("Each line of {file} was read as one text.", file=source.name)
    return Dataset(table_of([passages(lines)]), wanted.features, wanted.task, name=source.name, notes=(note,))
