"""`svmstudio inspect`"""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from svmstudio.cli.reading import reading_options

if TYPE_CHECKING:
    from svmstudio.files.datasets import FileReport, ReadOptions

_SHOWN_COLUMNS = 60
_SHOWN_CLASSES = 30


@click.command()
@click.argument("data", type=click.Path(path_type=Path))
@reading_options
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object, with every column.")
def inspect(data: Path, reading: ReadOptions, as_json: bool) -> None:
    """Say how a data file or a folder is read: its target, its columns, and what was left out."""
    from svmstudio.files.datasets import read_report

    report = read_report(data, reading)
    text = json.dumps(_fields(report), indent=2) if as_json else "\n".join(_lines(report))
    encoding = sys.stdout.encoding or "ascii"
    click.echo(text.encode(encoding, "backslashreplace").decode(encoding))


def _fields(report: FileReport) -> dict[str, Any]:
    from svmstudio.study.dataset import image_of

    data = report.dataset
    image = image_of(data.features)
    return {
        "rows": len(data),
        "features": [feature.name for feature in data.features],
        "target": data.target,
        "task": data.task,
        "classes": report.class_counts(),
        "ignored": dict(data.ignored),
        "notes": data.notes,
        "format": report.format,
        **{name: getattr(report.options, name) for name in ("separator", "decimal", "encoding", "header", "sheet")},
        "sheets": report.sheets,
        "index_base": data.index_base,
        "image": asdict(image) if image else None,
        "columns": [column._asdict() for column in report.columns],
    }


def _lines(report: FileReport) -> Iterator[str]:
    from svmstudio.files.readers.options import SEPARATORS

    data, options = report.dataset, report.options
    manner = [
        report.format,
        options.sheet and f'sheet "{options.sheet}"',
        options.separator and f"{SEPARATORS.get(options.separator, options.separator)}-separated",
        options.decimal and f"decimal {'comma' if options.decimal == ',' else 'point'}",
        options.encoding,
        None if data.index_base is None else f"indices from {data.index_base}",
    ]
    yield f"{data.name}: {report.size()}"
    yield f"Format   {', '.join(filter(None, manner))}"
    yield f"Task     {data.task}"
    yield f"Target   {data.target or 'none'}"
    if classes := [f"{label} ({count:,})" for label, count in report.class_counts().items()]:
        more = len(classes[_SHOWN_CLASSES:])
        yield f"Classes  {', '.join(classes[:_SHOWN_CLASSES])}" + f" and {more:,} more" * bool(more)
    yield ""
    yield from _table(report)
    notes = [*data.notes] if data.features else [*data.notes, "No column is left to use as a feature."]
    if notes:
        yield from ("", *notes)


def _table(report: FileReport) -> Iterator[str]:
    rows = [("Column", "Role", "Mean", "Std dev", "Median", "Gaps")]
    for column in report.columns[:_SHOWN_COLUMNS]:
        role = "left out" if column.role == "ignore" else str(column.role)
        count = f" ({column.levels:,} words)" if column.role == "text" else f" ({column.levels})" * bool(column.levels)
        rows.append((column.name[:40], role + count, *column.figures()))
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(
            f"{cell:{side}{width}}" for cell, side, width in zip(row, "<<>>>>", widths, strict=True)
        ).rstrip()
    if more := len(report.columns[_SHOWN_COLUMNS:]):
        yield f"and {more:,} more, which --json lists"
