"""`svmstudio predict`"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio.cli.destinations import check_output
from svmstudio.cli.reading import reading_options
from svmstudio.errors import InputError

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions


@click.command()
@click.argument("model", type=click.Path(path_type=Path))
@click.argument("data", type=click.Path(path_type=Path))
@click.option("-o", "--output", type=click.Path(path_type=Path), help="A CSV file; standard output by default.")
@click.option("--scores", is_flag=True, help="Add f(x), or with more than two classes a score for each.")
@click.option("--keep", multiple=True, metavar="COLUMN", help="Copy a column, such as an ID, before the predictions.")
@reading_options
def predict(
    model: Path, data: Path, output: Path | None, scores: bool, keep: tuple[str, ...], reading: ReadOptions
) -> None:
    """Write CSV with one prediction for each row of DATA. MODEL is a .svm.json or a LIBSVM model."""
    from svmstudio.files.libsvm.companions import LABELS, RANGE, beside
    from svmstudio.files.models.opening import open_model, read_rows
    from svmstudio.files.models.predictions import to_csv
    from svmstudio.files.writing import write_atomically

    check_output(output, "predictions", model, data, beside(model, RANGE), beside(model, LABELS))
    predictor = open_model(model)
    predictor, dataset = read_rows(predictor, data, replace(reading, keep=keep))
    if keep and not dataset.kept:
        raise InputError("{file} is not a table with columns, so --keep has none to copy.", file=data.name)
    content = to_csv(predictor, dataset, scores).encode()
    if output:
        write_atomically(output, content)
    else:
        click.echo(content, nl=False)
    notes = [*dataset.notes, *filter(None, [predictor.warning])]
    if not predictor.converged:
        notes.append(f"{model.name} holds a model whose fit had not converged. {predictor.trouble or ''}".strip())
    for note in notes:
        click.echo(f"svmstudio: {note}", err=True)
