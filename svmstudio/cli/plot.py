"""`svmstudio plot`"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio.cli.fitting import Fitting, fitting_options
from svmstudio.cli.output import NOT_CONVERGED
from svmstudio.cli.reading import reading_options
from svmstudio.cli.sources import holdout_option, open_source
from svmstudio.errors import InputError

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.study.document import Document
    from svmstudio.study.view import Axes, View

_SIZES = {
    "boundary": (800, 560),
    "lift": (720, 620),
    "gram": (900, 440),
    "convergence": (800, 340),
    "margins": (640, 380),
    "confusion": (560, 520),
    "tuning": (620, 560),
}


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="A .png, .svg or .pdf file.")
@click.option("--view", type=click.Choice(list(_SIZES), case_sensitive=False), default="boundary", show_default=True)
@click.option("--axes", metavar="AXES", help="For a table of many columns: pca, or two columns such as age,weight.")
@click.option(
    "--machine", metavar="CLASSES", help="With many classes, the one machine to draw: A,B, or A for one-vs-rest."
)
@click.option("--projection", is_flag=True, help="Draw the lift as an orthogonal projection of feature space.")
@holdout_option
@reading_options
@fitting_options
def plot(
    source: Path,
    output: Path,
    view: str,
    axes: str | None,
    machine: str | None,
    projection: bool,
    holdout: float | None,
    reading: "ReadOptions",
    fitting: Fitting,
) -> None:
    """Draw a project or a table as a figure. It needs no display."""
    from svmstudio.ui.figures import check_format, start_without_display

    check_format(output)
    opened = open_source(source, reading, fitting, holdout)
    document, looking = opened.document, opened.view
    for note in opened.notes:
        click.echo(note)
    if len(set(document.labels.tolist())) < (2 if document.task == "classify" else 1):
        raise InputError("{file} has too little to learn from: it needs points of two classes.", file=source.name)
    if axes:
        looking = replace(looking, axes=_axes(axes, document), bounds=None)
    if machine:
        looking = replace(looking, machine=_machine(machine, document), bounds=None)
    looking = replace(looking, projected=projection or looking.projected)
    start_without_display()
    converged = (
        _draw_search(document, fitting, output) if view == "tuning" else _draw(document, looking, view, fitting, output)
    )
    if not converged:
        sys.exit(NOT_CONVERGED)


def _axes(text: str, document: "Document") -> "Axes":
    preparation = document.preparation()
    if document.is_editable or preparation is None:
        raise InputError("--axes is for a table of many columns; these points have their own two axes.")
    if text.lower() == "pca":
        return "principal"
    names, wanted = (
        [name.casefold() for name in preparation.names],
        [name.strip().casefold() for name in text.split(",")],
    )
    if len(set(wanted)) != document.features or not set(wanted) <= set(names):
        raise InputError(
            '--axes takes pca, or {count} of the columns {names}; not "{text}".',
            count=document.features,
            names=", ".join(preparation.names[:20]) + ", …" * (len(names) > 20),
            text=text,
        )
    return names.index(wanted[0]), names.index(wanted[-1])


def _machine(text: str, document: "Document") -> tuple[int, int]:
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


def _draw(document: "Document", looking: "View", view: str, fitting: Fitting, output: Path) -> bool:
    from svmstudio.study.live.analysis import train
    from svmstudio.study.live.summary import remarks, summarise
    from svmstudio.study.live.table_analysis import analyse
    from svmstudio.study.view import framing
    from svmstudio.ui.figures import export_figure

    if view == "confusion" and document.task != "classify":
        raise InputError("A confusion matrix needs classes. Try --view margins.")
    analysis = analyse(document, train(document).run(fitting.max_seconds), looking)
    export_figure(output, view, analysis, looking, framing(analysis.drawn, looking.bounds, *_SIZES[view]))
    click.echo("; ".join(f"{name}: {value}" for name, value, _ in summarise(analysis)))
    if analysis.caption and view == "boundary":
        click.echo(analysis.caption)
    if remark := remarks(analysis):
        click.echo(f"svmstudio: {remark}", err=True)
    return analysis.fit.converged


def _draw_search(document: "Document", fitting: Fitting, output: Path) -> bool:
    from svmstudio.study.learning.search import Search, best
    from svmstudio.study.pictures.tuning import TuningMap, tuning_figure
    from svmstudio.ui.figures import write_figure

    method, dataset, weights = document.for_search()
    search = Search(method, dataset, seed=fitting.seed, weights=weights)
    cells = search.run(seconds=fitting.max_seconds)
    write_figure(output, (tuning_figure(TuningMap(search, cells), *_SIZES["tuning"]), *_SIZES["tuning"]))
    return len(cells) == len(search) and best(cells).converged
