"""`svmstudio [FILE]`"""

import signal
from pathlib import Path
from typing import Any

import click

from svmstudio.cli.options import fitting_options, open_source


@click.command("open")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@fitting_options
def window(file: Path | None, **options: Any) -> None:
    """Open the window. The word "open" may be left out."""
    opened = open_source(file, **options) if file else None
    from svmstudio.ui.app import open_window, show

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would never let Python see Ctrl-C.
    if opened:
        open_window(opened, file, block=True)
    else:
        show()
