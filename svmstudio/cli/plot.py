"""`svmstudio plot`"""

import math
import sys
from pathlib import Path
from typing import Any

import click

from svmstudio.cli.options import fitting_options, open_source
from svmstudio.errors import InputError

NOT_CONVERGED = 3
_SIZES = {"boundary": (800, 560), "lift": (720, 620)}


@click.command()
@click.argument("source", type=click.Path(path_type=Path))
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="A .png, .svg or .pdf file.")
@click.option("--view", type=click.Choice(list(_SIZES), case_sensitive=False), default="boundary", show_default=True)
@fitting_options
@click.option("--max-seconds", type=click.FloatRange(0), default=math.inf, help="Stop the solver after this long.")
def plot(source: Path, output: Path, view: str, max_seconds: float, **options: Any) -> None:
    """Draw a project or a table as a figure. It needs no display."""
    from svmstudio.study.analysis import Analysis, train
    from svmstudio.study.summary import remarks, summarise
    from svmstudio.study.view import framing
    from svmstudio.ui.figures import check_format, export_figure, start_without_display

    check_format(output)
    document, looking, _, notes = open_source(source, **options)
    for note in notes:
        click.echo(note)
    if len(set(document.labels.tolist())) < (2 if document.task == "classify" else 1):
        raise InputError("{file} has too little to learn from: it needs points of two classes.", file=source.name)
    analysis = Analysis(document, train(document).run(max_seconds), looking.machine)
    start_without_display()
    export_figure(output, view, analysis, looking, framing(document, looking.bounds, *_SIZES[view]))
    click.echo("; ".join(f"{name}: {value}" for name, value, _ in summarise(analysis)))
    if remark := remarks(analysis):
        click.echo(f"svmstudio: {remark}", err=True)
    if not analysis.fit.converged:
        sys.exit(NOT_CONVERGED)
