"""`svmstudio [FILE]`"""

import signal
from pathlib import Path
from typing import TYPE_CHECKING

import click

from svmstudio.cli.fitting import Fitting, fitting_options
from svmstudio.cli.reading import reading_options
from svmstudio.cli.sources import holdout_option, open_source

if TYPE_CHECKING:
    from svmstudio.files.datasets import ReadOptions


@click.command("open")
@click.argument("file", type=click.Path(path_type=Path))
@holdout_option
@reading_options
@fitting_options
def window(file: Path, holdout: float | None, reading: "ReadOptions", fitting: Fitting) -> None:
    """Open the window on a project or a table. The word "open" may be left out."""
    opened = open_source(file, reading, fitting, holdout)
    _allow_ctrl_c()
    from svmstudio.ui.app import open_window

    open_window(opened, file, block=True)


def open_on_sample() -> None:
    _allow_ctrl_c()
    from svmstudio.ui.app import show

    show()


def _allow_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never let Python see it.
