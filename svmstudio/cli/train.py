"""`svmstudio train`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio.cli.destinations import check_output
from svmstudio.cli.fitting import Fitting, fitting_options, to_method
from svmstudio.cli.output import Summary, json_option, progress, scores
from svmstudio.cli.reading import reading_options

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions


@click.command()
@click.argument("data", type=click.Path(path_type=Path))
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The model file, *.svm.json.")
@reading_options
@fitting_options
@json_option
def train(data: Path, output: Path, reading: ReadOptions, fitting: Fitting, as_json: bool) -> None:
    """Fit a model on all rows of DATA, and write a model file."""
    from svmstudio.files.datasets import read_dataset
    from svmstudio.files.models.svm_json import save_model
    from svmstudio.study.learning.evaluation import score

    check_output(output, "json", data)
    with progress() as line:
        line.start("Reading")
        dataset = read_dataset(data, reading)
        method = to_method(fitting, dataset)
        line.start("Training")
        predictor = method.fit(dataset, seconds=fitting.max_seconds)
        found = score(predictor, dataset)
        save_model(predictor, output)
    summary, count = Summary(dataset), predictor.support_vectors
    summary.describe(method, predictor)
    summary.say("Support vectors", f"{count:,}" if count else "none", support_vectors=count)
    summary.say("Training", f"{scores(found)} (on the rows that it learnt from; evaluate uses others)", training=found)
    summary.say("Saved", str(output) + ", marked as not converged" * (not predictor.converged), model=str(output))
    summary.note_fit(predictor)
    summary.finish(as_json)
