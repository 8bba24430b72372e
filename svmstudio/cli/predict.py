"""`svmstudio predict`"""

import warnings
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio.cli.inputs import check_output
from svmstudio.cli.reading import reading_options

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions


@click.command()
@click.argument("model", type=click.Path(path_type=Path))
@click.argument("data", type=click.Path(path_type=Path))
@click.option("-o", "--output", type=click.Path(path_type=Path), help="A CSV file; standard output by default.")
@click.option("--scores", is_flag=True, help="Add f(x), or with more than two classes a score for each.")
@reading_options
def predict(model: Path, data: Path, output: Path | None, scores: bool, reading: "ReadOptions") -> None:
    """Write CSV with one prediction for each row of DATA."""
    from svmstudio.files.datasets import read_like
    from svmstudio.files.models import load_model
    from svmstudio.files.predictions import to_csv
    from svmstudio.files.writing import write_atomically
    from svmstudio.study.dataset import Feature

    check_output(output, model, data)
    with warnings.catch_warnings(action="ignore"):  # It is said below, in the command's own voice.
        predictor = load_model(model)
    features = predictor.features or tuple(Feature(f"column {k + 1}") for k in range(predictor.width))
    dataset = read_like(
        data,
        features,
        target=predictor.target,
        task=predictor.task,
        index_base=predictor.index_base,
        need_target=False,
        options=replace(reading, task=None),
    )
    content = to_csv(predictor, dataset, scores).encode()
    if output:
        write_atomically(output, content)
    else:
        click.echo(content, nl=False)
    notes = list(dataset.notes)
    if not predictor.converged:
        notes.append(f"{model.name} holds a model whose fit had not converged. {predictor.trouble or ''}".strip())
    for note in notes:
        click.echo(f"svmstudio: {note}", err=True)
