"""`svmstudio [FILE]`"""

import signal
from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio import collector
from svmstudio.cli.fitting import Fitting, fitting_options
from svmstudio.cli.reading import reading_options
from svmstudio.cli.sources import holdout_option, lesson_at, open_source
from svmstudio.errors import InputError
from svmstudio.language import Language, speaking

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions
    from svmstudio.files.opening import Opened
    from svmstudio.study.lessons import Place


@click.command("open")
@click.argument("file", type=click.Path(path_type=Path))
@holdout_option
@reading_options
@fitting_options
def window(file: Path, holdout: float | None, reading: ReadOptions, fitting: Fitting) -> None:
    """Open the window on a project, a table, a model or lesson:NAME. The word "open" may be left out."""
    from svmstudio.files.models.opening import is_model

    if is_model(file):
        _run(None, file)
        return
    lesson = lesson_at(file)
    try:
        with speaking(_window_language()):  # The notes on how the file was read are for the window.
            opened = open_source(lesson or file, reading, fitting, holdout)
    except InputError:
        opened = open_source(lesson or file, reading, fitting, holdout)  # To fail in English, for the terminal.
    _run(opened, None if lesson else file, lesson)


def _window_language() -> Language:
    from svmstudio.ui.starting import importing_qt

    with importing_qt():
        from svmstudio.ui.translation import language_of, wanted_language
    return language_of(wanted_language())


def open_on_sample() -> None:
    _run(None, None)


def _run(opened: Opened | None, source: Path | None, lesson: Place | None = None) -> None:
    from svmstudio.ui.starting import importing_qt

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends the program without waiting for its threads.
    with importing_qt(), collector.paused():
        from svmstudio.ui.app import run_studio

    run_studio(opened, source, lesson)
