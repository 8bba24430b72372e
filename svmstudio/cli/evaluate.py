"""`svmstudio evaluate`"""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio.cli.fitting import Fitting, fitting_options, to_method
from svmstudio.cli.inputs import read_test
from svmstudio.cli.output import Summary, json_option, progress, scores
from svmstudio.cli.reading import reading_options
from svmstudio.errors import InputError

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions


@click.command()
@click.argument("data", type=click.Path(path_type=Path))
@click.option("--test", type=click.Path(path_type=Path), help="Train on all of DATA, and score on this file.")
@click.option("--folds", type=click.IntRange(2), metavar="K", help="Cross-validate in K folds; 5 by default.")
@reading_options
@fitting_options
@json_option
def evaluate(
    data: Path, test: Path | None, folds: int | None, reading: ReadOptions, fitting: Fitting, as_json: bool
) -> None:
    """Score a model on rows that it was not trained on."""
    from svmstudio.files.datasets import read_dataset
    from svmstudio.study.learning import evaluation

    if test and folds:
        raise InputError("--test and --folds are two ways to score. Choose one.")
    with progress() as line:
        line.start("Reading")
        scored = dataset = read_dataset(data, reading)
        method, summary = to_method(fitting, dataset), Summary(dataset)
        if test:
            scored = read_test(test, dataset, reading)
            evaluation.check_test(dataset, scored)
            line.start("Training")
            predictor = method.fit(dataset, seconds=fitting.max_seconds)
            found = evaluation.score(predictor, scored)
            summary.describe(method, predictor)
            text = f"{scores(found)} ({len(scored):,} rows of {test.name})"
            summary.say("Test", text, scored_on="test", test_rows=len(scored), **found)
            summary.add_notes(scored)
            summary.note_fit(predictor)
        else:
            folds = folds or 5
            line.start("Folds", folds)
            result = evaluation.cross_validate(
                method, dataset, folds, fitting.seed, seconds=fitting.max_seconds, on_fold=line.step
            )
            summary.describe(method)
            text = f"{scores(result.mean, result.spread)} ({folds} folds)"
            summary.say("Cross-validated", text, scored_on="folds", **result.mean)
            summary.fields |= {"spread": result.spread, "folds": result.folds}
            summary.note_trouble(result.trouble)
    if dataset.task == "classify":
        floor = evaluation.baseline(scored, "accuracy")
        summary.say("Baseline", f"{scores({'accuracy': floor})} (always the largest class)", baseline=floor)
    if evaluation.is_imbalanced(dataset) and not fitting.class_weight:
        summary.notes.append("The classes differ much in size: trust balanced accuracy; try --class-weight balanced.")
    if test and test.samefile(data):
        summary.notes.append("The test file is the training file, so this is a training score, and optimistic.")
    summary.finish(as_json)
