"""`svmstudio export`"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio.cli.destinations import check_output
from svmstudio.cli.output import echo, json_option, progress
from svmstudio.cli.reading import reading_options
from svmstudio.errors import InputError
from svmstudio.files.exports.formats import FORMATS

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.study.dataset import Dataset
    from svmstudio.study.learning.predictor import Predictor


@click.command()
@click.argument("model", type=click.Path(path_type=Path))
@click.option("--format", "kind", required=True, type=click.Choice(list(FORMATS), case_sensitive=False))
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The file to write.")
@click.option("--data", type=click.Path(path_type=Path), help="Rows to check it on; for sklearn, the training rows.")
@reading_options
@json_option
def export(model: Path, kind: str, output: Path, data: Path | None, reading: ReadOptions, as_json: bool) -> None:
    """Write MODEL in a form that runs without svmstudio, having checked that it predicts the same."""
    from svmstudio.files.exports.exporting import export_model
    from svmstudio.files.libsvm.companions import LABELS, RANGE, beside
    from svmstudio.files.models.opening import open_model

    with progress() as line:
        line.start("Reading")
        check_output(output, kind, model, data, beside(model, RANGE), beside(model, LABELS))
        predictor = open_model(model)
        predictor, dataset = _read(predictor, data, reading, kind == "sklearn") if data else (predictor, None)
        line.start("Exporting")
        exported = export_model(predictor, output, kind, dataset)
    files, notes = list(map(str, exported.files)), list(dataset.notes if dataset else ())
    if as_json:
        check = asdict(exported.check)
        echo(json.dumps({"format": kind, "files": files, **check, "notes": [*check["notes"], *notes]}, indent=2))
    else:
        echo("\n".join([*(f"Wrote {name}" for name in files), *exported.check.sentences(), *notes]))


def _read(predictor: Predictor, data: Path, reading: ReadOptions, refits: bool) -> tuple[Predictor, Dataset]:
    from svmstudio.files.models.opening import read_rows

    try:
        return read_rows(predictor, data, reading, need_target=refits)
    except InputError:
        if not refits:
            raise
        return read_rows(predictor, data, reading)  # Without targets, the rows can still be replayed.
