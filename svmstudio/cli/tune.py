"""`svmstudio tune`"""

import sys
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

import click

from svmstudio.cli import output as out
from svmstudio.cli.destinations import check_output
from svmstudio.cli.fitting import Between, Fitting, fitting_options, to_method
from svmstudio.cli.inputs import read_test
from svmstudio.cli.reading import reading_options
from svmstudio.errors import InputError

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.study.dataset import Dataset
    from svmstudio.study.learning.method import Method
    from svmstudio.study.learning.tuning import Cell, Search

_HOLDOUT = 0.2


class _Job(NamedTuple):
    method: Method
    training: Dataset
    folds: int
    fitting: Fitting
    scheduler: str | None
    line: out.Progress
    summary: out.Summary


@click.command()
@click.argument("data", type=click.Path(path_type=Path))
@click.option("--folds", type=click.IntRange(2), default=5, metavar="K", help="Of each cell's score; 5 by default.")
@click.option("--test", type=click.Path(path_type=Path), help="Score the best model on this file.")
@click.option("--holdout", type=Between(0, 1, max_open=True), metavar="SHARE", help="Else on this share; 0.2.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Save the best model, refitted on all of DATA.")
@click.option("--choose", is_flag=True, help="Pick the kernel too, searching a sample first on large data.")
@click.option("--scheduler", metavar="ADDRESS", help="Search on a Dask cluster, such as tcp://host:8786.")
@reading_options
@fitting_options
@out.json_option
def tune(
    data: Path,
    folds: int,
    test: Path | None,
    holdout: float | None,
    output: Path | None,
    choose: bool,
    scheduler: str | None,
    reading: ReadOptions,
    fitting: Fitting,
    as_json: bool,
) -> None:
    """Search C and gamma by cross-validation, and score the best on rows that took no part.

    A parameter that is given, such as -C 10, is held at that value.
    """
    from svmstudio.files.datasets import read_dataset
    from svmstudio.files.models.svm_json import save_model
    from svmstudio.study.learning import evaluation

    if test and holdout:
        raise InputError("--test and --holdout are two ways to score. Choose one.")
    if choose and (fitting.kernel or fitting.numbers.keys() - {"nu", "epsilon"}):
        raise InputError("--choose picks the kernel and its parameters. Leave those out, or leave out --choose.")
    check_output(output, "json", data, test)
    with out.progress() as line:
        line.start("Reading")
        training = dataset = read_dataset(data, reading)
        method, summary, held = to_method(fitting, dataset), out.Summary(dataset), None
        if test:
            held = read_test(test, dataset, reading)
            if test.samefile(data):
                raise InputError("The test file is the training file. Give another, or use --holdout.")
            evaluation.check_test(dataset, held)
            summary.add_notes(held)
        else:
            rows, others = evaluation.split_holdout(dataset, _HOLDOUT if holdout is None else holdout, fitting.seed)
            if len(others):
                training, held = dataset.take(rows), dataset.take(others)
        metric = evaluation.main_metric(dataset)
        if metric == "balanced_accuracy" and not fitting.class_weight:
            method = replace(method, balanced=True)
            summary.notes.append("The classes differ much in size, so each weighs the same and accuracy is balanced.")
        job = _Job(method, training, folds, fitting, scheduler, line, summary)
        method, cell = _choose(job, metric) if choose else _search(job, metric)
        _summarise_best(job, method, cell, metric)
        line.start("Training the best")
        predictor = None
        if held is None:
            summary.say("Test", "none: no rows were held out", test_score=None, test_rows=0)
        else:
            predictor = method.fit(training, seconds=fitting.max_seconds)
            found, origin = evaluation.score(predictor, held), f"of {test.name}" if test else "held out"
            text = f"{out.scores(found)} ({len(held):,} rows {origin}, unused in tuning)"
            summary.say("Test", text, test_score=found[metric], test=found, test_rows=len(held))
            summary.note_fit(predictor)
        if output:
            if predictor is None or training is not dataset:
                predictor = method.fit(dataset, seconds=fitting.max_seconds)
            save_model(predictor, output)
            summary.say("Saved", f"{output}, fitted on all {len(dataset):,} rows", model=str(output))
            summary.note_fit(predictor)
    summary.finish(as_json)


def _search(job: _Job, metric: str) -> tuple[Method, Cell]:
    from svmstudio.study.learning.tuning import Axis, Search, best

    # --nu only picks the form: there would be no other way to ask for a search of ν.
    given = {name: value for name, value in job.fitting.numbers.items() if name != "nu"}
    problem = job.method, job.training, job.folds, job.fitting.seed
    axes = [Axis(axis.name, (given[axis.name],)) if axis.name in given else axis for axis in Search(*problem).axes]
    search = Search(*problem, axes=axes, metric=metric)
    job.line.start("Cells", len(search))
    cells = search.run(job.line.step, seconds=job.fitting.max_seconds, scheduler=job.scheduler)
    if not cells:
        _out_of_time(job)
    if len(cells) < len(search):
        job.summary.note_trouble(f"--max-seconds stopped the search after {len(cells)} of {len(search)} cells.")
    cell = best(cells)
    if failed := sum(not each.converged for each in cells):
        job.summary.notes.append(f"{failed} of the cells did not converge, and rank below all that did.")
    for axis in search.axes:
        if len(axis.values) > 1 and cell.parameters[axis.name] == axis.values[-1]:
            job.summary.notes.append(f"The best {axis.name} is the largest that was searched: a larger may do better.")
    job.summary.lines += ["", *_map(search, cells, cell), ""]
    job.summary.fields["cells"] = [asdict(each) for each in cells]
    return search.method_of(cell), cell


def _choose(job: _Job, metric: str) -> tuple[Method, Cell]:
    from svmstudio.study.learning.tuning import choose
    from svmstudio.study.progress import Cancelled

    searches: list[Search] = []
    cells: list[dict[str, Any]] = []

    def on_search(search: Search, _: str | None) -> None:
        searches.append(search)
        job.line.start(f"{search.method.settings.kernel.name} on {len(search.dataset):,} rows", len(search))

    def on_cell(cell: Cell) -> None:
        search = searches[-1]
        cells.append({"kernel": search.method.settings.kernel.name, "rows": len(search.dataset), **asdict(cell)})
        job.line.step()

    problem, seconds = (job.method, job.training, job.folds, job.fitting.seed), job.fitting.max_seconds
    try:
        choice = choose(
            *problem, on_search, on_cell, seconds=seconds, scheduler=job.scheduler, balance=False, metric=metric
        )
    except Cancelled:
        _out_of_time(job)
    for name, cell in choice.comparison.items():
        text = out.scores({metric: cell.score}, {metric: cell.spread})
        job.summary.say(f"Kernel {name}", f"cross-validated {text} at {out.parameters(cell.parameters)}")
    job.summary.notes += [choice.note] if choice.note else []
    job.summary.fields["comparison"] = {name: asdict(cell) for name, cell in choice.comparison.items()}
    job.summary.fields["cells"] = sorted(cells, key=lambda c: (c["rows"], c["kernel"], *c["parameters"].values()))
    return choice.method, choice.cell


def _out_of_time(job: _Job) -> NoReturn:
    job.line.write("")
    click.echo("svmstudio: --max-seconds stopped the search before it had a result. Allow more time.", err=True)
    sys.exit(out.NOT_CONVERGED)


def _summarise_best(job: _Job, method: Method, cell: Cell, metric: str) -> None:
    from svmstudio.study.learning.evaluation import baseline

    summary, floor = job.summary, baseline(job.training, metric)
    summary.describe(method)
    text = out.scores({metric: cell.score}, {metric: cell.spread})
    text += f" ({job.folds} folds of {len(job.training):,} rows; optimistic, as the best of many)"
    summary.say("Cross-validated", text, best=cell.parameters, metric=metric, score=cell.score, spread=cell.spread)
    guess = "the mean" if metric == "r2" else "the largest class"
    summary.say("Baseline", f"{out.scores({metric: floor})} (always {guess})", baseline=floor)
    if not cell.converged:
        summary.note_trouble("No cell of the search converged. Scale the data.")


def _map(search: Search, cells: list[Cell], best: Cell) -> Iterator[str]:
    """Lay the scores out with one line for each value of the first axis."""
    first, *others = search.axes
    found = {tuple(cell.parameters.values()): cell for cell in cells}
    columns = list(product(*(axis.values for axis in others)))
    yield f"Cross-validated {out.METRICS[search.metric]} (* best, ? not converged)"
    names = " \\ ".join(axis.name for axis in search.axes)
    yield f"{names:>10} " + "".join(f"{value:>8.3g} " for column in columns for value in column).rstrip()
    for value in first.values:
        line = f"{value:>10g} "
        for cell in (found.get((value, *column)) for column in columns):
            line += f"{cell.score:>8.4f}" + ("*" if cell is best else " ?"[not cell.converged]) if cell else " " * 9
        yield line.rstrip()
