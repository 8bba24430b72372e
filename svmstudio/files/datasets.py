"""Reading a file, a folder or pasted cells as a dataset. pandas and SciPy are imported only where needed."""

from dataclasses import replace
from pathlib import Path

from svmstudio.engine.arrays import Floats
from svmstudio.engine.problems import Task
from svmstudio.errors import InputError
from svmstudio.files.readers import reports
from svmstudio.files.readers.assembly import from_sparse, from_table
from svmstudio.files.readers.folders import is_document, is_folder, match_folder, read_folder
from svmstudio.files.readers.formats import read_source
from svmstudio.files.readers.matching import Wanted, match_sparse, match_table
from svmstudio.files.readers.messages import match_messages
from svmstudio.files.readers.options import AUTOMATIC, Pasted, ReadOptions, Role, Source
from svmstudio.files.readers.percentages import with_percentages
from svmstudio.files.readers.reports import ColumnReport, FileReport, Outline
from svmstudio.files.readers.tables import SparseTable, Table
from svmstudio.language import tr
from svmstudio.study.dataset import Dataset, Feature, is_one_text

__all__ = [
    "ColumnReport",
    "FileReport",
    "Outline",
    "Pasted",
    "ReadOptions",
    "Role",
    "Source",
    "read_dataset",
    "read_like",
    "read_outline",
    "read_report",
    "require_features",
]


def read_dataset(source: Source, options: ReadOptions = AUTOMATIC) -> Dataset:
    """Read rows to learn from. The dataset's notes say what was skipped or assumed."""
    if isinstance(source, Path) and source.is_dir():
        return read_folder(source, options)
    return require_features(_assemble(read_source(source, options), source, options)[0])


def read_report(source: Source, options: ReadOptions = AUTOMATIC) -> FileReport:
    """Read a dataset, even one with no usable feature, and describe each column of its file."""
    if is_folder(source):
        return reports.folder_report(read_dataset(source, options), options)
    table = read_source(source, options)
    data, decimal = _assemble(table, source, options)
    return reports.report(table, data, options, decimal)


def read_outline(source: Source, options: ReadOptions = AUTOMATIC) -> Outline:
    """Read only the columns' names and first rows, which a fault in a cell does not prevent."""
    if is_folder(source):
        return Outline(reports.FOLDER, options, (), (), ())
    return reports.outline(read_source(source, options), options)


def read_like(
    source: Source,
    features: tuple[Feature, ...],
    *,
    target: str | None,
    task: Task,
    index_base: int | None,
    need_target: bool,
    options: ReadOptions = AUTOMATIC,
    sizes: Floats | None = None,
    target_whole: int | None = None,
) -> Dataset:
    """Read new rows for a model that has these features, matching columns by name, or by position without a header.

    Categories and classes are this file's own. Without `need_target`, every row is kept and y is None; with it,
    rows that have no target are left out, with a note. Anomaly detection never needs a target.
    The `sizes` of the training values settle numbers that have two readings.
    """
    wanted = Wanted(features, target, task, index_base, need_target and task != "detect", sizes, target_whole)
    if not need_target:  # Predictions are set beside the file's rows.
        options = replace(options, totals=options.totals or "skip closing")
    if isinstance(source, Path) and (source.is_dir() or is_document(source)):
        return match_folder(source, wanted, options)
    if is_one_text(features):
        return match_messages(source, wanted, options)
    table = read_source(source, options, wanted.names, target)
    return match_table(table, wanted, options, source) if isinstance(table, Table) else match_sparse(table, wanted)


def require_features(data: Dataset) -> Dataset:
    if data.features:
        return data
    if data.ignored:
        raise InputError(
            "{file} has no column left to use as a feature: {reasons}. Add a column of numbers, categories or dates, "
            "or read one as text (--text).",
            file=data.name,
            reasons="; ".join(
                tr('"{name}" {reason}', name=name, reason=reason) for name, reason in list(data.ignored.items())[:5]
            ),
        )
    raise InputError(
        "{file} has no column left to use as a feature. It needs one beside the target, "
        "separated by commas, semicolons, tabs or blanks.",
        file=data.name,
    )


def _assemble(table: Table | SparseTable, source: Source, options: ReadOptions) -> tuple[Dataset, str | None]:
    if not isinstance(table, Table):
        return from_sparse(table, options), None
    data, decimal = from_table(table, options)
    return with_percentages(data, table, source), decimal
