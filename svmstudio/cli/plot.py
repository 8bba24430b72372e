"""`svmstudio plot`"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from svmstudio.cli.figure_options import drawing_in, figure_options, numbers
from svmstudio.cli.fitting import Fitting, fitting_options
from svmstudio.cli.output import NOT_CONVERGED, echo, progress
from svmstudio.cli.reading import reading_options
from svmstudio.cli.sources import holdout_option, lesson_at, open_source
from svmstudio.errors import InputError
from svmstudio.ui.starting import importing_qt

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.study.document import Document
    from svmstudio.study.live.analysis import Analysis
    from svmstudio.study.view import Axes, View
    from svmstudio.ui.figures.exporting import Order


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    help="A .png, .svg or .pdf file; .gif or .webp with --animate.",
)
@figure_options
@click.option("--axes", metavar="AXES", help="For a table of many columns: pca, or two columns such as age,weight.")
@click.option(
    "--machine", metavar="CLASSES", help="With many classes, the one machine to draw: A,B, or A for one-vs-rest."
)
@click.option("--projection", is_flag=True, help="Draw the lift as an orthogonal projection of feature space.")
@click.option("--probe", metavar="X,Y", callback=numbers, help="Place the probe there.")
@click.option("--line", metavar="X1,Y1,X2,Y2", callback=numbers, help="Set a line of your own through two points.")
@click.option("--step", type=click.IntRange(0), metavar="N", help="Show the solver at this step.")
@holdout_option
@reading_options
@fitting_options
def plot(
    source: Path,
    output: Path,
    order: Order,
    language: str,
    axes: str | None,
    machine: str | None,
    projection: bool,
    holdout: float | None,
    reading: ReadOptions,
    fitting: Fitting,
    **placed: Any,
) -> None:
    """Draw a project, a table or lesson:NAME as a figure or an animation. It needs no display."""
    with importing_qt():
        from svmstudio.ui.figures.exporting import export, start_without_display
        from svmstudio.ui.figures.subject import Subject

    lesson = lesson_at(source, key_step=True)
    if lesson:
        lesson = lesson._replace(done=lesson.step.drawn == "after")
        if not (order.moving or click.get_current_context().params["view"]):
            order = replace(order, name=lesson.step.view)
    order.page(output.suffix)
    opened = open_source(lesson or source, reading, fitting, holdout)
    document, looking = opened.document, _placed(opened.view, **placed)
    if placed["step"] is not None and "cost" in document.settings.form.insights:
        looking = replace(looking, inside="cost")
    for note in opened.notes:
        echo(note)
    if len(set(document.labels.tolist())) < (2 if document.task == "classify" else 1):
        raise InputError("{file} has too little to learn from: it needs points of two classes.", file=source.name)
    if axes:
        looking = replace(looking, axes=_axes(axes, document), bounds=None)
    if machine:
        looking = replace(looking, machine=_machine(machine, document), bounds=None)
    looking = replace(looking, projected=projection or looking.projected)
    start_without_display()
    subject = Subject(document, looking, seconds=fitting.max_seconds, seed=fitting.seed)
    with progress() as line, drawing_in(language):
        export(
            output,
            subject,
            order,
            lambda done, total: line.write(f"Drawing: {done}/{total}" if total else "Drawing..."),
        )
    if subject.solved:
        # The copy has forgotten what it said in the figure's language.
        _summarise(replace(subject.solved), order.name == "boundary")
    elif not subject.converged:
        click.echo("svmstudio: not every model in the figure has converged.", err=True)
    if not subject.converged:
        sys.exit(NOT_CONVERGED)


def _placed(view: View, probe: tuple[float, ...] | None, line: tuple[float, ...] | None, step: int | None) -> View:
    if sum(each is not None for each in (probe, line, step)) > 1:
        raise InputError("Give only one of --probe, --line and --step.")
    if probe:
        return replace(view, inside="probe", probe=(probe[0], probe[1]))
    if line:
        return replace(view, inside="line", line=((line[0], line[1]), (line[2], line[3])))
    return view if step is None else replace(view, inside="smo", step=step)


def _axes(text: str, document: Document) -> Axes:
    preparation = document.preparation()
    if document.is_editable or preparation is None:
        raise InputError("--axes is for a table of many columns; these points have their own two axes.")
    if text.lower() == "pca":
        return "principal"
    names, wanted = (
        [name.casefold() for name in preparation.names],
        [name.strip().casefold() for name in text.split(",")],
    )
    if len(set(wanted)) != document.dimensions or not set(wanted) <= set(names):
        raise InputError(
            '--axes takes pca, or {count} of the columns {names}; not "{text}".',
            count=document.dimensions,
            names=", ".join(preparation.names[:20]) + ", …" * (len(names) > 20),
            text=text,
        )
    return names.index(wanted[0]), names.index(wanted[-1])


def _machine(text: str, document: Document) -> tuple[int, int]:
    from svmstudio.engine.multiclass import REST

    names, wanted = [str(name) for name in document.classes], {name.strip() for name in text.split(",")}
    count = 1 if document.settings.multiclass == "ovr" else 2
    if len(wanted) != count or not wanted <= set(names):
        raise InputError(
            '--machine takes {count} of the classes {names}; not "{text}".',
            count=count,
            names=", ".join(names),
            text=text,
        )
    places = sorted(names.index(name) for name in wanted)
    return places[0] if count == 2 else REST, places[-1]


def _summarise(analysis: Analysis, captioned: bool) -> None:
    from svmstudio.study.live.summary import remarks, summarise

    echo("; ".join(f"{name}: {value}" for name, value, _ in summarise(analysis)))
    if analysis.caption and captioned:
        echo(analysis.caption)
    if remark := remarks(analysis):
        click.echo(f"svmstudio: {remark}", err=True)
